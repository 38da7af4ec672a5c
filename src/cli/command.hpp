// A command as plain data. The parser, --help, the man page and the completion all read it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pounce::cli {

/// Errors are thrown; `main` gives each kind its code.
enum class ExitCode : int { answered = 0, checkFailed = 1, badInput = 2, pastLimit = 3 };

struct Option {
  /// "--depth" for an option; "FILE" for an argument without a flag; "-- COMMAND" for all the
  /// words after two dashes.
  std::string name;
  /// What an option's value is called ("N"), or its choices ("cat|mouse"), which are enforced.
  /// Empty for a flag.
  std::string value;
  std::string help;
  bool required = false;
  bool repeats = false;    ///< It takes any number of values.
  bool negatable = false;  ///< The flag "--stay" also has "--no-stay".

  bool isPositional() const { return !name.starts_with('-') || name.starts_with("-- "); }
  /// Empty if any value will do.
  std::vector<std::string> choices() const;
};

/// What was typed, by `Option::name`. A malformed value throws `InputError`.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>>;
  explicit Arguments(Values values) : values_(std::move(values)) {}

  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> list(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  /// For a negatable flag.
  std::optional<bool> toggle(const std::string& name) const;
  /// A whole number from `least` to `most`.
  std::optional<int> integer(const std::string& name, int least, int most) const;
  /// Like `integer`, but `most` is a stated limit, so a larger number throws `ResourceError`.
  std::optional<int> limited(const std::string& name, int least, int most) const;
  /// A whole number from `least` up to 2^64 - 1.
  std::optional<std::uint64_t> count(const std::string& name, std::uint64_t least = 0) const;
  /// A finite number such as 0.05.
  std::optional<double> decimal(const std::string& name) const;
  /// Bytes, from "512M" or "8G".
  std::optional<std::uint64_t> size(const std::string& name) const;

 private:
  Values values_;
};

struct Command {
  std::string path;     ///< "maze solve"
  std::string summary;  ///< One line.
  std::string details;  ///< A paragraph or two; may be empty.
  std::string example;  ///< Shell lines that work as they stand.
  std::vector<Option> options;
  std::function<ExitCode(const Arguments&)> run;
};

/// A word that leads to commands, such as "maze".
struct CommandGroup {
  std::string path;
  std::string summary;
};

}  // namespace pounce::cli
