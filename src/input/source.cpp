#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "input/reader.hpp"

namespace pounce::input {

Source Source::ofText(std::string text) {
  return {"", [text = std::move(text), offset = std::size_t{0}](char* buffer,
                                                                std::size_t size) mutable {
            const std::size_t count = text.copy(buffer, size, offset);
            offset += count;
            return count;
          }};
}

Source Source::ofFile(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : printable(path, 200);
  std::FILE* opened = path == "-" ? stdin : std::fopen(path.c_str(), "re");
  if (!opened) throw InputError(fmt::format("cannot open {}: {}", name, std::strerror(errno)));
  const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::shared_ptr<std::FILE> file(opened, close);
  // It returns what has arrived without waiting for more, so that a pipe is answered as it goes.
  const auto readSome = [file, name](char* buffer, std::size_t size) {
    for (pollfd input{fileno(file.get()), POLLIN, 0};; poll(&input, 1, -1)) {
      const ssize_t count = ::read(input.fd, buffer, size);
      if (count >= 0) return static_cast<std::size_t>(count);
      const int cause = errno;
      const std::string failure = fmt::format("cannot read {}: {}", name, std::strerror(cause));
      if (cause == EISDIR || cause == EBADF) throw InputError(failure);
      if (cause != EINTR && cause != EAGAIN) throw ResourceError(failure);
    }
  };
  return {path == "-" ? "" : name, readSome};
}

bool Source::isEmpty() {
  std::string start(std::size_t{1} << 12, '\0');
  start.resize(read(start.data(), start.size()));
  if (start.empty()) return true;
  read = [first = ofText(start).read, rest = std::move(read)](char* buffer, std::size_t size) {
    const std::size_t count = first(buffer, size);
    return count > 0 ? count : rest(buffer, size);
  };
  return false;
}

}  // namespace pounce::input
