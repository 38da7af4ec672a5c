// Two things that Linux and macOS each do in their own way.
#pragma once

#include <string>

namespace pounce::process {

/// A path by which this program can start itself.
std::string ownProgram();

/// Returns whether a browser was launched. It gets its own session, so Ctrl-C here leaves it open.
bool openInBrowser(std::string address);

}  // namespace pounce::process
