// Runs a C++ solution for `check`. The requests and replies are described in ../harness.ts.
//
// The solution is a shared library, built with adapter.hpp, so its `main` and its globals clash with nothing here.
// Each request is served by a fork of this process, which loads the library and so runs its initializers.
#include <arpa/inet.h>
#include <cxxabi.h>
#include <dlfcn.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include <exception>
#include <iostream>
#include <typeinfo>

// A fork exits with this status once it has replied. Any other means that the solution ended it.
const int REPLIED = 57;
const int LONGEST_TEXT = 200;
const int MOST_FRAMES = 40;

int channel;

_Unwind_Reason_Code sendFrame(_Unwind_Context* context, void* counter) {
    int& sent = *static_cast<int*>(counter);
    int interrupted;
    // A return address lies just past its call, which may be on the next line.
    char* address = reinterpret_cast<char*>(_Unwind_GetIPInfo(context, &interrupted));
    if (!interrupted) address--;
    Dl_info found;
    if (!dladdr(address, &found) || !__builtin_strstr(found.dli_fname, "solution.so")) return _URC_NO_REASON;
    dprintf(channel, "%s%td", sent ? "," : "", address - static_cast<char*>(found.dli_fbase));
    return ++sent < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Ends a reply with the addresses in the library that the stack passes through, from which `check` finds the line.
[[noreturn]] void finishWithFrames() {
    // A stack that the solution has overwritten may crash the unwinder, and the reply must still be whole.
    struct sigaction action = {};
    action.sa_handler = [](int) {
        dprintf(channel, "]}\n");
        _exit(REPLIED);
    };
    action.sa_flags = SA_ONSTACK;
    sigaction(SIGSEGV, &action, nullptr);
    sigaction(SIGBUS, &action, nullptr);

    int sent = 0;
    dprintf(channel, ",\"frames\":[");
    _Unwind_Backtrace(sendFrame, &sent);
    action.sa_handler(0);
    abort();
}

void onSignal(int number) {
    dprintf(channel, "{\"signal\":%d", number);
    finishWithFrames();
}

void sendText(const char* text) {
    for (int index = 0; text[index] && index < LONGEST_TEXT; index++) {
        unsigned char byte = text[index];
        dprintf(channel, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
}

// Nothing here catches the solution's exceptions, so the stack is still as it was at the throw.
void onUncaughtException() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) abort();
    dprintf(channel, "{\"error\":\"");
    sendText(abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr));
    try {
        throw;
    } catch (const std::exception& error) {
        sendText(": ");
        sendText(error.what());
    } catch (...) {
    }
    dprintf(channel, "\"");
    finishWithFrames();
}

void catchCrashes() {
    // A stack overflow leaves the handler no room on the stack itself.
    static char room[1 << 16];
    stack_t stack = {};
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, nullptr);

    struct sigaction action = {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (int number : crashes) sigaction(number, &action, nullptr);
    std::set_terminate(onUncaughtException);
}

[[noreturn]] void serve(const char* path, const char* request) {
    catchCrashes();
    void* library = dlopen(path, RTLD_NOW);
    if (library) {
        auto answer = reinterpret_cast<const char* (*)(const char*)>(dlsym(library, "puzzle_sessions_answer"));
        // Both outputs are one pipe, and a solution is less likely to have redirected this one.
        if (*request != 'd') dprintf(STDERR_FILENO, "%s", getenv("CHECK_KEY"));
        dprintf(channel, "%s\n", answer(request));
    } else {
        dprintf(channel, "{\"error\":\"");
        sendText(dlerror());
        dprintf(channel, "\"}\n");
    }
    _exit(REPLIED);
}

void connectToCheck() {
    sockaddr_in address = {};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(atoi(getenv("CHECK_PORT")));
    channel = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(channel, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) exit(EXIT_FAILURE);
    // A failure is written in pieces, and none may wait for the one before to be acknowledged.
    int on = 1;
    setsockopt(channel, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    dprintf(channel, "%s\n", getenv("CHECK_KEY"));
}

void scaleStack(double scale) {
    rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
    limit.rlim_cur *= scale;
    setrlimit(RLIMIT_STACK, &limit);
}

int main(int, char** arguments) {
    connectToCheck();
    scaleStack(atof(arguments[2]));
    // What the solution prints must be out before it crashes, even if it has cut `cout` loose from `stdout`.
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;

    FILE* requests = fdopen(channel, "r");
    char* request = nullptr;
    size_t capacity = 0;
    while (getline(&request, &capacity, requests) > 0) {
        pid_t child = fork();
        if (child == 0) serve(arguments[1], request);
        int status;
        waitpid(child, &status, 0);
        if (WIFSIGNALED(status)) dprintf(channel, "{\"signal\":%d}\n", WTERMSIG(status));
        else if (WEXITSTATUS(status) != REPLIED) dprintf(channel, "{\"status\":%d}\n", WEXITSTATUS(status));
    }
}
