#include "process/child.hpp"

#include <poll.h>

#include <algorithm>

#include "process/interrupt.hpp"

namespace pounce::process {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t chunkSize = std::size_t{1} << 16;
/// Chunks in the largest pipe that Linux grants by default.
constexpr int mostChunksInPipe = 16;

/// Appends what one read gives, and returns its length.
std::size_t readChunk(Pipe& pipe, std::string& text) {
  if (!pipe.isOpen(Pipe::reading)) return 0;
  std::array<char, chunkSize> chunk;
  const ssize_t size = read(pipe[Pipe::reading], chunk.data(), chunk.size());
  if (size == 0) pipe.close(Pipe::reading);
  if (size <= 0) return 0;
  text.append(chunk.data(), size);
  return size;
}

}  // namespace

Child::Child(const Launch& launch) : ownKeeper_(std::in_place, launch), keeper_(*ownKeeper_) {
  start();
}

Child::Child(Keeper& keeper) : keeper_(keeper) { start(); }

Child::~Child() {
  if (!exit_) keeper_.end();
}

void Child::start() {
  keeper_.start({inputPipe_[Pipe::reading], outputPipe_[Pipe::writing], errorPipe_[Pipe::writing]});
  outputPipe_.close(Pipe::writing);
  errorPipe_.close(Pipe::writing);
}

void Child::send(std::string_view text) {
  if (inputEnds_ || ending_) return;
  input_ += text;
  feed();
}

void Child::closeInput() {
  inputEnds_ = true;
  feed();
}

Wait Child::readLine(std::string& line, Deadline deadline) {
  const Wait wait = await(deadline, true);
  if (wait != Wait::line && (wait != Wait::ended || unread().empty())) return wait;
  line = unread().substr(0, unread().find('\n'));
  outputRead_ = std::min(outputRead_ + line.size() + 1, output_.size());
  if (line.ends_with('\r')) line.pop_back();
  return Wait::line;
}

Wait Child::readToEnd(std::string& output, Deadline deadline) {
  const Wait wait = await(deadline, false);
  output += unread().substr(0, launch_.mostOutput);
  outputRead_ = output_.size();
  return wait;
}

const Exit& Child::end() {
  if (exit_) return *exit_;
  exit_ = keeper_.end();
  // The reads are bounded, because a process that the keeper is not allowed to kill could keep
  // writing.
  for (int i = 0; i < mostChunksInPipe && drainOutput(); ++i) {
  }
  for (int i = 0; i < mostChunksInPipe && drainErrors(); ++i) {
  }
  ending_ = usage_.lookAtEnd(*exit_).value_or(Wait::ended);
  return *exit_;
}

std::string Child::errors() const {
  if (errorBytes_ == errors_.size()) return errors_;
  return std::string(errors_).insert(launch_.mostErrors / 2, "\n...\n");
}

Wait Child::await(Deadline deadline, bool forLine) {
  for (bool late = false;;) {
    throwIfInterrupted();
    if (forLine && unread().find('\n') <= launch_.mostOutput) return Wait::line;
    if (unread().size() > launch_.mostOutput) {
      end();
      ending_ = Wait::tooMuchOutput;
    }
    if (ending_) return *ending_;
    if (const std::optional<Wait> excess = usage_.look(); excess || commandHasEnded_) {
      end();
      ending_ = excess ? excess : ending_;
      continue;
    }
    if (late) return Wait::timedOut;
    // The pipes are polled once more after the deadline, so that our own delays never count against
    // the child.
    const std::chrono::nanoseconds left = deadline - std::chrono::steady_clock::now();
    late = left <= 0ns;
    pump(std::clamp<std::chrono::nanoseconds>(left, 0ns, watchInterval));
  }
}

void Child::pump(std::chrono::nanoseconds longest) {
  std::array<pollfd, 4> pipes{{{input_.empty() ? -1 : inputPipe_[Pipe::writing], POLLOUT, 0},
                               {outputPipe_[Pipe::reading], POLLIN, 0},
                               {errorPipe_[Pipe::reading], POLLIN, 0},
                               {keeper_.descriptor(), POLLIN, 0}}};
  const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(longest);
  if (poll(pipes.data(), pipes.size(), static_cast<int>(timeout.count())) <= 0) return;
  if (pipes[0].revents != 0) feed();
  if (pipes[1].revents != 0) drainOutput();
  if (pipes[2].revents != 0) drainErrors();
  commandHasEnded_ = pipes[3].revents != 0;
}

void Child::feed() {
  if (!input_.empty()) {
    const ssize_t size =
        write(inputPipe_[Pipe::writing], input_.data() + inputSent_, input_.size() - inputSent_);
    inputSent_ += std::max<ssize_t>(size, 0);
    if (inputSent_ < input_.size()) return;
    input_.clear();
    inputSent_ = 0;
  }
  if (inputEnds_) inputPipe_.close(Pipe::writing);
}

bool Child::drainOutput() {
  output_.erase(0, outputRead_);
  outputRead_ = 0;
  return readChunk(outputPipe_, output_) > 0;
}

bool Child::drainErrors() {
  const std::size_t size = readChunk(errorPipe_, errors_);
  errorBytes_ += size;
  if (errors_.size() > launch_.mostErrors) {
    errors_.erase(launch_.mostErrors / 2, errors_.size() - launch_.mostErrors);
  }
  return size > 0;
}

Finished run(const Launch& launch, std::string_view input, std::chrono::milliseconds timeLimit) {
  Child child(launch);
  child.send(input);
  child.closeInput();
  Finished finished;
  finished.wait = child.readToEnd(finished.output, after(timeLimit));
  finished.exit = child.end();
  finished.errors = child.errors();
  return finished;
}

}  // namespace pounce::process
