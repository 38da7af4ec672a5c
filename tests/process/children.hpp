// What the tests of child processes share.
#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <thread>

#include "process/child.hpp"

namespace pounce::process {

inline constexpr std::chrono::milliseconds ample = std::chrono::minutes(1);

inline Launch script(const std::string& text) { return {.command = {"/bin/bash", "-c", text}}; }

inline std::string nextLine(Child& child) {
  std::string line;
  EXPECT_EQ(child.readLine(line, after(ample)), Wait::line);
  return line;
}

/// A killed orphan may linger as a zombie until the system reaps it.
inline bool comesToAnEnd(const std::string& pid) {
  for (const Deadline deadline = after(ample); after({}) < deadline;) {
    std::string status;
    std::getline(std::ifstream("/proc/" + pid + "/stat"), status);
    if (status.empty() || status.find(") Z ") != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

}  // namespace pounce::process
