#include "report/snails/replay.hpp"

#include "pounce/errors.hpp"
#include "report/snails/reasons.hpp"

namespace pounce::report {

snails::Game replay(const snails::Position& start, std::span<const snails::Request> requests,
                    bool isRecord, const std::function<void(const std::string&)>& note) {
  snails::Referee referee(start);
  std::vector<snails::Ruling> rulings;
  rulings.reserve(requests.size());
  for (const snails::Request& request : requests) rulings.push_back(referee.submit(request));
  const auto explain = isRecord ? explainFirstRefusal : explainLeftOut;
  if (const std::string refusal = explain(start, requests, rulings); !refusal.empty()) {
    if (isRecord) throw InputError(refusal);
    note(refusal);
  }
  snails::Game played(start);
  for (const snails::Ruling& ruling : rulings) {
    if (ruling.move) played.play(*ruling.move);
  }
  return played;
}

}  // namespace pounce::report
