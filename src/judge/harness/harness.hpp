// Calls a C++ solution for the judge; run/harnessed.cpp describes the exchange. It comes before
// the solution, out of reach of the solution's macros.
#pragma once

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace pounce_harness {

inline constexpr std::size_t stackBytes = std::size_t{256} << 20;
/// Tells a copy that answered from one whose solution called `exit(0)`.
inline constexpr int answeredCode = 77;

/// The real standard output. From here on, whatever the solution prints goes to standard error.
static const int channel = [] {
  const int original = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  return original;
}();

inline void send(const std::string& message) {
  std::cout.flush();
  std::fflush(nullptr);
  dprintf(channel, "\n@pounce %s\n", message.c_str());
}

inline std::string toJson(bool answer) { return answer ? "true" : "false"; }

template <class Strings, class = decltype(std::begin(std::declval<Strings&>()))>
std::string toJson(const Strings& answers) {
  std::string json = "[";
  for (const auto& answer : answers) {
    json += json.size() == 1 ? "\"" : ",\"";
    for (const unsigned char letter : std::string(answer)) {
      char escaped[8];
      const bool plain = letter >= ' ' && letter != '"' && letter != '\\';
      std::snprintf(escaped, sizeof escaped, plain ? "%c" : "\\u%04x", letter);
      json += escaped;
    }
    json += '"';
  }
  return json + ']';
}

/// Runs `work` in a copy of this process, and shares the copy's fate if it fails.
template <class Work>
void inCopy(Work work) {
  const pid_t copy = fork();
  if (copy == 0) {
    work();
    _exit(answeredCode);
  }
  int status = 0;
  waitpid(copy, &status, 0);
  if (WIFSIGNALED(status)) std::raise(WTERMSIG(status));
  if (WEXITSTATUS(status) != answeredCode) _exit(WEXITSTATUS(status));
}

template <class Work>
void onLargeStack(Work work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackBytes);
  const auto start = [](void* task) -> void* {
    (*static_cast<Work*>(task))();
    return nullptr;
  };
  pthread_t thread;
  if (pthread_create(&thread, &attributes, start, &work) != 0) return work();
  pthread_join(thread, nullptr);
}

using Arguments = decltype(std::tuple_cat(std::tuple<std::vector<std::string>>(),
                                          std::array<int, POUNCE_NUMBERS>()));

inline std::vector<Arguments> readCalls(const char* path) {
  std::vector<Arguments> calls;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    std::istringstream fields(line);
    std::apply(
        [&](auto& strings, auto&... numbers) {
          (fields >> ... >> numbers).ignore();
          for (std::string text; std::getline(fields, text, '\t');) strings.push_back(text);
        },
        calls.emplace_back());
  }
  return calls;
}

/// `answer` takes a call's arguments and returns JSON.
template <class Answer>
void answerCalls(char** words, Answer answer) {
  const bool afresh = std::string(words[1]) == "afresh";
  for (Arguments& call : readCalls(words[2])) {
    const auto work = [&] { send("answer " + std::apply(answer, call)); };
    afresh ? inCopy(work) : work();
  }
}

template <class Class, class Method, class Function>
void serve(char** words, Method method, Function function) {
  const auto dispatch = [&]<class... Types>(std::tuple<Types...>*) {
    if constexpr (std::is_invocable_v<Method, Class&, Types&...>) {
      send("ready method");
      answerCalls(words, [&](auto&... arguments) {
        // On the heap, because solutions keep whole tables as members.
        return toJson(method(*std::make_unique<Class>(), arguments...));
      });
    } else if constexpr (std::is_invocable_v<Function, Types&...>) {
      send("ready");
      answerCalls(words, [&](auto&... arguments) { return toJson(function(arguments...)); });
    } else {
      send("missing");
    }
  };
  onLargeStack([&] { dispatch(static_cast<Arguments*>(nullptr)); });
}

}  // namespace pounce_harness
