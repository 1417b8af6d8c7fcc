// Calls a C++ solution for harness.cpp. It is compiled ahead of the solution, out of reach of its macros.
// It includes only what the judge's own template does: any other header could declare a name that the solution uses.
#include <string>
#include <vector>

namespace puzzle_sessions {

using number = int;
using numbers = std::vector<int>;
using rows_of_numbers = std::vector<numbers>;
using strings = std::vector<std::string>;

// Each of these reads one JSON value, and the comma after it.
inline void read(const char*& at, int& value) {
    for (value = 0; *at >= '0' && *at <= '9'; at++) value = value * 10 + (*at - '0');
    at += *at == ',';
}

inline void read(const char*& at, std::string& value) {
    while (*++at != '"') value += *at;
    at += 1 + (at[1] == ',');
}

template <class Item>
void read(const char*& at, std::vector<Item>& items) {
    for (at++; *at != ']';) read(at, items.emplace_back());
    // Some solutions take `capacity()` for the size, which holds for a vector made from a literal.
    items.shrink_to_fit();
    at += 1 + (at[1] == ',');
}

// The compiler names this function as in "const char* described() [with Type = void]".
template <class Type>
const char* described() {
    return __PRETTY_FUNCTION__;
}

template <class Type>
std::string name_of() {
    std::string name = described<Type>();
    name.pop_back();
    return name.substr(name.find("= ") + 2);
}

template <class Solution, class... Arguments>
std::string call(Solution solution, const char* at, Arguments... arguments) {
    (read(at, arguments), ...);
    if constexpr (std::is_arithmetic_v<decltype(solution(arguments...))>) {
        long double value = solution(arguments...);
        std::string shown = std::to_string(value);
        return "{\"returned\":" + (__builtin_isfinite(value) ? shown : '"' + shown + '"') + "}";
    } else {
        solution(arguments...);
        return "{\"returned\":\"" + name_of<decltype(solution(arguments...))>() + "\"}";
    }
}

// The parameters of one puzzle's `solution`, by type and as the reply to "describe" gives them.
template <class... Arguments>
struct Signature {
    const char* described;
};

template <class Solution, class... Arguments>
void offer(Solution solution, Signature<Arguments...> signature, const char* request, int& index, std::string& reply) {
    if constexpr (std::is_invocable_v<Solution, Arguments&...>) {
        if (*request == 'd') reply += std::string(index ? "," : "") + signature.described;
        else if (*request - '0' == index) reply = call(solution, request + 3, Arguments()...);
        index++;
    }
}

// Offers the request to each signature that the solution can be called with.
template <class Solution, class... Signatures>
const char* answer(const char* request, Solution solution, Signatures... signatures) {
    static std::string reply;
    int index = 0;
    (offer(solution, signatures, request, index, reply), ...);
    if (*request == 'd') reply = "{\"solutions\":[" + reply + "]}";
    return reply.c_str();
}

}  // namespace puzzle_sessions

// This follows the solution, so its names are ones that no solution defines as macros.
#define PUZZLE_SESSIONS_ENTRY(...)                                                                                  \
    extern "C" __attribute__((visibility("default"))) const char* puzzle_sessions_answer(const char* request_) {    \
        auto solution_ = [](auto&... arguments_) -> decltype(solution(arguments_...)) {                             \
            return solution(arguments_...);                                                                         \
        };                                                                                                          \
        return puzzle_sessions::answer(request_, solution_, __VA_ARGS__);                                           \
    }
