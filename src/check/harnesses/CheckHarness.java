package puzzlesessions;

import java.io.*;
import java.lang.reflect.*;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

/**
 * Runs a Java solution for `check`. The requests and replies are described in ../harness.ts.
 * Each request is served by a new class loader, so static fields start afresh in one JVM.
 */
public final class CheckHarness {
    private static final long DEFAULT_STACK = 1 << 20;
    /** The size of a frame depends on what the JIT has done, so a verdict on the default stack would vary. */
    private static final long ROOMY_STACK = 8 << 20;
    private static final int LONGEST_TEXT = 200;
    private static final String SOURCE_FILE = "Solution.java";
    private static final String KEY = System.getenv("CHECK_KEY");
    /** A solution may replace those of System. */
    private static final List<PrintStream> OUTPUTS = List.of(System.out, System.err);
    private static final Map<Class<?>, String> SHAPES = Map.of(
            int.class, "number", int[].class, "numbers", int[][].class, "rows of numbers", String[].class, "strings");

    private static final Map<String, byte[]> classFiles = new TreeMap<>();
    /** Every method called `solution`, the likeliest first. A call names one by its index here. */
    private static final List<Method> solutions = new ArrayList<>();

    public static void main(String[] arguments) throws Exception {
        readClassFiles(new File(arguments[0]), "");
        Socket channel = new Socket("127.0.0.1", Integer.parseInt(System.getenv("CHECK_PORT")));
        channel.setTcpNoDelay(true);
        BufferedReader requests = new BufferedReader(new InputStreamReader(channel.getInputStream()));
        send(channel, KEY);
        for (String request; (request = requests.readLine()) != null; ) send(channel, serve(request));
    }

    private static void send(Socket channel, String line) throws IOException {
        channel.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static void readClassFiles(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) readClassFiles(file, name + ".");
            else classFiles.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file.toPath()));
        }
    }

    private static String serve(String request) {
        try {
            if (solutions.isEmpty()) findSolutions();
            return request.equals("describe") ? onStack(ROOMY_STACK, CheckHarness::describe) : call(request);
        } catch (Throwable error) {
            return failed(causeOf(error));
        }
    }

    private static String call(String request) throws Exception {
        try {
            return "{\"returned\":" + onStack(DEFAULT_STACK, () -> invoke(request)) + "}";
        } catch (ExecutionException error) {
            if (!(causeOf(error) instanceof StackOverflowError)) throw error;
            return "{\"overflowsDefaultStack\":true,\"returned\":" + onStack(ROOMY_STACK, () -> invoke(request)) + "}";
        }
    }

    private static String onStack(long bytes, Callable<String> work) throws Exception {
        FutureTask<String> task = new FutureTask<>(work);
        new Thread(null, task, "main", bytes).start();
        return task.get();
    }

    private static void findSolutions() throws ClassNotFoundException {
        ClassLoader loader = new FreshLoader();
        for (String name : classFiles.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (!method.getName().equals("solution") || Modifier.isAbstract(method.getModifiers())) continue;
                boolean likeliest = method.getDeclaringClass().getSimpleName().equals("Solution");
                solutions.add(likeliest ? 0 : solutions.size(), method);
            }
        }
    }

    private static String describe() throws ReflectiveOperationException {
        // Loading includes the static initializers and the constructor.
        if (!solutions.isEmpty()) receiverOf(solutions.get(0));

        StringJoiner described = new StringJoiner(",", "{\"solutions\":[", "]}");
        for (Method method : solutions) {
            StringJoiner parameters = new StringJoiner(",", "[", "]");
            for (Class<?> type : method.getParameterTypes()) {
                parameters.add("{\"shape\":" + quote(SHAPES.getOrDefault(type, type.getSimpleName())) + "}");
            }
            Class<?> owner = method.getDeclaringClass();
            String receiver = Modifier.isStatic(method.getModifiers()) ? nameOf(owner) : construction(owner);
            described.add("{\"parameters\":" + parameters + ",\"callee\":" + quote(receiver + ".solution") + "}");
        }
        return described.toString();
    }

    /** Gives what the solution returned, as JSON. */
    private static String invoke(String request) throws ReflectiveOperationException {
        StringTokenizer tokens = new StringTokenizer(request.replace("[", " [ ").replace("]", " ] "), " ,\"");
        Method known = solutions.get(Integer.parseInt(tokens.nextToken()));
        Class<?>[] types = known.getParameterTypes();
        Class<?> owner = new FreshLoader().loadClass(known.getDeclaringClass().getName());
        Method method = owner.getDeclaredMethod("solution", types);
        method.setAccessible(true);

        tokens.nextToken();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            arguments[index] = read(types[index], tokens.nextToken(), tokens);
        }

        Object receiver = receiverOf(method);
        System.out.flush();
        for (PrintStream output : OUTPUTS) output.append(KEY).flush();
        Object value = method.invoke(receiver, arguments);
        boolean isNumber = value instanceof Number && Double.isFinite(((Number) value).doubleValue());
        String shown = value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
        return isNumber ? shown : quote(shown);
    }

    private static Object read(Class<?> type, String token, StringTokenizer tokens) {
        if (!type.isArray()) return type == int.class ? (Object) Integer.valueOf(token) : token;
        List<Object> items = new ArrayList<>();
        for (String next; !(next = tokens.nextToken()).equals("]"); ) {
            items.add(read(type.getComponentType(), next, tokens));
        }
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
        return array;
    }

    private static Object receiverOf(Method method) throws ReflectiveOperationException {
        Class<?> owner = method.getDeclaringClass();
        Class.forName(owner.getName(), true, owner.getClassLoader());
        return Modifier.isStatic(method.getModifiers()) ? null : construct(owner);
    }

    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner(type) ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner(type) ? constructor.newInstance(construct(outer)) : constructor.newInstance();
    }

    /** What `construct` does, as source code. */
    private static String construction(Class<?> type) {
        if (!isInner(type)) return "new " + nameOf(type) + "()";
        return construction(type.getEnclosingClass()) + ".new " + type.getSimpleName() + "()";
    }

    /** An inner class needs an instance of the class round it. */
    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    private static String nameOf(Class<?> type) {
        return (type.isMemberClass() ? nameOf(type.getEnclosingClass()) + "." : "") + type.getSimpleName();
    }

    private static Throwable causeOf(Throwable error) {
        boolean wrapper = error instanceof ExecutionException
                || error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError;
        return wrapper && error.getCause() != null ? causeOf(error.getCause()) : error;
    }

    private static String failed(Throwable error) {
        String reply = "{\"error\":" + quote(error.toString());
        for (StackTraceElement frame : error.getStackTrace()) {
            if (SOURCE_FILE.equals(frame.getFileName())) return reply + ",\"line\":" + frame.getLineNumber() + "}";
        }
        return reply + "}";
    }

    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char unit : text.substring(0, Math.min(text.length(), LONGEST_TEXT)).toCharArray()) {
            if (unit < ' ' || unit == '"' || unit == '\\') json.append(String.format("\\u%04x", (int) unit));
            else json.append(unit);
        }
        return json.append('"').toString();
    }

    private static final class FreshLoader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classFiles.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
