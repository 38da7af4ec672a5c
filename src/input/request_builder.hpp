// From words to requests: four numbers or two squares each, with or without move numbers.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/token.hpp"
#include "pounce/snails.hpp"

namespace pounce::input {

using Requests = std::vector<snails::Request>;

inline constexpr std::string_view requestExample = R"(a request, such as "0 0 3 0" or a1a4)";

/// Squares end a request by themselves. Numbers pile up until `finish`, so that a fifth is noticed.
class RequestBuilder {
 public:
  explicit RequestBuilder(Requests& requests) : requests_(requests) {}

  void add(std::string_view word, Place place);
  /// A word, or each word of a string.
  void add(const Token& token);
  /// Ends the request that is begun, if any, which must be whole.
  void finish();

  /// How many the begun request has.
  int numbers() const { return count_; }

 private:
  std::string_view withoutMoveNumber(std::string_view word, Place place);
  Fault notAMove(std::string_view word, Place place) const;
  void push(const snails::Request& request, Place place);

  Requests& requests_;
  std::array<int, 4> numbers_{};
  int count_ = 0;
  std::string square_;
  Place place_;
  std::optional<Place> moveNumber_;  ///< Set until its request is whole.
};

/// A string that holds a whole game.
void readMoveString(const Token& token, Requests& requests);

/// Whether the text is one whole request, and not just a part of one.
bool isWholeRequest(std::string_view text);
/// Whether the text could begin a request.
bool looksLikeMoves(std::string_view text);

}  // namespace pounce::input
