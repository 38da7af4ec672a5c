// The body of a request, read field by field. An error about a field names that field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/reader.hpp"
#include "json/json.hpp"
#include "pounce/maze.hpp"

namespace pounce::api {

/// A null field counts as absent. A value above its `most` throws `ResourceError`, and any other
/// fault throws `InputError`.
class RequestBody {
 public:
  /// The text is empty, or a JSON object whose keys are all among `keys`.
  RequestBody(std::string_view text, const std::vector<std::string>& keys);
  ~RequestBody();

  bool has(const std::string& key) const;
  std::optional<std::string> text(const std::string& key) const;
  std::string requiredText(const std::string& key) const;
  std::optional<int> integer(const std::string& key, int least, int most) const;
  /// False if it is absent.
  bool flag(const std::string& key) const;
  /// The `seed`, or else a fresh one that JavaScript can hold exactly.
  std::uint64_t seed() const;
  /// An absent list is empty.
  std::vector<std::string> texts(const std::string& key, std::size_t most) const;
  std::vector<maze::Cell> cells(const std::string& key, std::size_t most) const;
  /// An object, as JSON text.
  std::string requiredObject(const std::string& key) const;

  /// Tells the client, in the answer's `notes`, of something that was passed over or assumed.
  void note(const std::string& text) const;
  const std::vector<std::string>& notes() const { return notes_; }
  /// The field `text` as a source for a reader. The reader's notes are added to the answer's.
  input::Source pastedText() const;

 private:
  const Json& operator[](const std::string& key) const;
  const Json& list(const std::string& key, std::size_t most) const;

  std::unique_ptr<Json> json_;
  mutable std::vector<std::string> notes_;
};

}  // namespace pounce::api
