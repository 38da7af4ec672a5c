// The referee's answers as JSON, for the command line and the server alike.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "json/json.hpp"
#include "pounce/snails.hpp"

namespace pounce::report {

std::string_view keyOf(snails::Side side);        ///< "red"
std::string_view keyOf(snails::Refusal refusal);  ///< "blockedByFriend"
std::string_view keyOf(snails::Outcome outcome);  ///< "redWins"

/// ["a1", "c3"]
Json squaresJson(snails::Bitboard cells);

/// One request's `result`, `reason`, the facts behind it, and the `fen` after it. `before` is the
/// position in which the request was made.
Json rulingJson(const snails::Position& before, const snails::Request& request,
                const snails::Ruling& ruling);

/// Referees a game, and writes its `results`, a `rulingJson` for each of its `requests`, and its
/// last `fen`. The text is written in pieces, since a long game can take hundreds of megabytes.
void writeRefereeJson(const snails::Position& start, std::span<const snails::Request> requests,
                      const std::function<void(std::string_view)>& write);

/// The `results` alone: ["OK","INVALID"]
std::string answersJsonText(const snails::Position& start,
                            std::span<const snails::Request> requests);

}  // namespace pounce::report
