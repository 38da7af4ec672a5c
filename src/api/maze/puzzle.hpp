// Mazes in requests and answers. Each has the form of one case of the command line's JSON Lines.
#pragma once

#include "api/request_body.hpp"
#include "input/reader.hpp"
#include "json/json.hpp"

namespace pounce::api {

/// The request's `puzzle`.
input::MazeCase mazeCaseOf(const RequestBody& body);

/// The jumps and rules of the request's `defaults`, in a case whose grid is only a placeholder.
std::optional<input::MazeCase> mazeDefaultsOf(const RequestBody& body);

/// Adds a note to the answer if the case gives neither jumps nor a preset.
void noteDefaults(const RequestBody& body, const input::MazeCase& maze);

Json puzzleJson(const maze::Puzzle& puzzle);

/// The five switches, as a case's `rules` object gives them.
Json rulesJson(const maze::Rules& rules);

}  // namespace pounce::api
