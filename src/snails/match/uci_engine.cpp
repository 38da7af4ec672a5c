#include "snails/match/uci_engine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "pounce/notation.hpp"
#include "snails/uci/tokens.hpp"

namespace pounce::snails::match {
namespace {

constexpr Milliseconds graceAfterQuit(200);
const char* const variantOption = "uci_variant";

std::string positionCommand(const Game& game) {
  std::string command = "position fen " + game.positions().front().fullFen() + " moves";
  for (const Move move : game.moves()) command += ' ' + toString(move);
  return command;
}

bool listsSnails(const std::string& optionLine) {
  const std::vector<std::string_view> words = splitWords(optionLine);
  return std::find(words.begin(), words.end(), "snails") != words.end();
}

/// The message of a line such as "info string error: no proof".
std::optional<std::string> errorIn(const std::string& line) {
  uci::Tokens words(line);
  if (!words.take("info") || !words.take("string")) return std::nullopt;
  if (uci::lowerCase(words.next()) != "error:") return std::nullopt;
  return printable(words.rest(), 1000);
}

std::string describeCrash(process::Child& child) {
  std::string ending = describe(child.end());
  const std::string errors = child.errors();
  const std::vector<std::string_view> lines = splitAt(errors, "\r\n");
  if (lines.empty()) return ending;
  return fmt::format("{} after saying \"{}\"", ending, printable(lines.back(), 200));
}

}  // namespace

UciEngine::UciEngine(EngineConfig config, const TimeControl& timeControl)
    : config_(std::move(config)),
      responseTimeout_(timeControl.responseTimeout + timeControl.margin),
      graceAfterStop_(timeControl.graceAfterStop),
      name_(printable(config_.command.at(0), 60)) {
  try {
    start();
  } catch (const Forfeit& forfeit) {
    refuse(fmt::format("does not work as a UCI engine: it {}", forfeit.what()));
  }
}

void UciEngine::beginGame() {
  try {
    if (!child_) start();
  } catch (const InputError& error) {
    forfeit(ForfeitReason::crash, fmt::format("did not come back: {}", error.what()));
  }
  child_->send("ucinewgame\n");
  ask("isready", "readyok");
}

UciEngine::Reply UciEngine::move(const Game& game, const std::string& goCommand,
                                 Duration allowance) {
  const process::Deadline began = std::chrono::steady_clock::now();
  child_->send(fmt::format("{}\n{}\n", positionCommand(game), goCommand));
  std::string answer;
  if (!await("bestmove", began + allowance, [&](const std::string& line) { answer = line; })) {
    child_->send("stop\n");
    const bool alive = await("bestmove", process::after(graceAfterStop_));
    forfeit(
        alive ? ForfeitReason::time : ForfeitReason::hang,
        fmt::format("gave no move in {} ms{}", std::chrono::floor<Milliseconds>(allowance).count(),
                    alive ? "" : ", nor after \"stop\""));
  }
  const Duration spent = std::chrono::steady_clock::now() - began;
  const std::vector<std::string_view> words = splitWords(answer);
  const std::optional<Move> move =
      words.size() > 1 ? parseLegalMove(game.position(), words[1]) : std::nullopt;
  if (!move) {
    forfeit(ForfeitReason::illegalMove,
            fmt::format("answered {} in {}", quote(answer), game.position().fen()));
  }
  return {*move, spent};
}

void UciEngine::quit() {
  if (!child_) return;
  child_->send("quit\n");
  child_->closeInput();
  std::string unread;
  child_->readToEnd(unread, process::after(graceAfterQuit));
  child_.reset();
}

void UciEngine::start() {
  child_.emplace(process::Launch{.command = config_.command});
  const OptionLines offered = handshake();
  configure(offered);
  if (offered.contains(variantOption)) chooseVariant(offered);
  ask("isready", "readyok");
}

UciEngine::OptionLines UciEngine::handshake() {
  OptionLines offered;
  ask("uci", "uciok", [&](const std::string& line) {
    uci::Tokens words(line);
    if (words.take("id") && words.take("name")) {
      name_ = printable(words.rest(), 60);
    } else if (words.take("option") && words.take("name")) {
      offered[uci::lowerCase(words.upTo("type"))] = line;
    }
  });
  return offered;
}

void UciEngine::configure(const OptionLines& offered) {
  for (const auto& [name, value] : config_.options) {
    // An engine would pass over a misspelt option, and the match would measure the wrong thing.
    if (!offered.contains(uci::lowerCase(name))) refuse("has no option " + quote(name));
    const std::string setting = !value ? "" : " value " + (value->empty() ? "<empty>" : *value);
    child_->send(fmt::format("setoption name {}{}\n", name, setting));
  }
}

void UciEngine::chooseVariant(const OptionLines& offered) {
  // The options just set may have added the variant, so the engine is asked for its list again.
  if (!listsSnails(offered.at(variantOption)) && !listsSnails(handshake()[variantOption])) {
    refuse("does not offer the variant \"snails\" (Fairy-Stockfish needs its option VariantPath)");
  }
  const auto choosesVariant = [](const EngineOption& option) {
    return uci::lowerCase(option.name) == variantOption;
  };
  const auto chosen =
      std::find_if(config_.options.rbegin(), config_.options.rend(), choosesVariant);
  const bool given = chosen != config_.options.rend() && chosen->value;
  child_->send(
      fmt::format("setoption name UCI_Variant value {}\n", given ? *chosen->value : "snails"));
}

bool UciEngine::await(std::string_view keyword, process::Deadline deadline,
                      const std::function<void(const std::string&)>& onLine) {
  // Lines that are already waiting at the deadline are still read, but only this many, so that an
  // engine cannot extend the deadline by flooding.
  constexpr int mostLateLines = 1000;
  std::string line;
  for (int lateLines = 0; lateLines < mostLateLines;) {
    const process::Wait wait = child_->readLine(line, deadline);
    if (wait == process::Wait::timedOut) break;
    if (wait == process::Wait::tooMuchOutput)
      forfeit(ForfeitReason::crash, "wrote a line without end");
    if (wait != process::Wait::line) forfeit(ForfeitReason::crash, describeCrash(*child_));
    if (const std::optional<std::string> error = errorIn(line)) throw Declined(*error);
    if (onLine) onLine(line);
    if (uci::Tokens(line).take(keyword)) return true;
    if (std::chrono::steady_clock::now() > deadline) ++lateLines;
  }
  return false;
}

void UciEngine::ask(std::string_view question, std::string_view answer,
                    const std::function<void(const std::string&)>& onLine) {
  child_->send(fmt::format("{}\n", question));
  if (await(answer, process::after(responseTimeout_), onLine)) return;
  forfeit(ForfeitReason::hang,
          fmt::format("did not answer \"{}\" in {} ms", question, responseTimeout_.count()));
}

void UciEngine::forfeit(ForfeitReason reason, const std::string& details) {
  child_.reset();
  throw Forfeit(reason, details);
}

void UciEngine::refuse(const std::string& cause) const {
  const std::string command = fmt::format("{}", fmt::join(config_.command, " "));
  throw InputError(fmt::format("\"{}\" {}", printable(command, 200), cause));
}

}  // namespace pounce::snails::match
