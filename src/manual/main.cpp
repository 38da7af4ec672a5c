#include <fstream>
#include <iostream>

#include "manual/manual.hpp"

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: write_manual VERSION MAN_PAGE COMPLETION\n";
    return 2;
  }
  const bool written = std::ofstream(argv[2]) << pounce::manual::manPage(argv[1]) << std::flush &&
                       std::ofstream(argv[3]) << pounce::manual::bashCompletion() << std::flush;
  if (!written) std::cerr << "write_manual: cannot write the files\n";
  return written ? 0 : 3;
}
