// The JSON value of the reports. Headers declare with this; sources include nlohmann/json.hpp.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace pounce::report {

using Json = nlohmann::ordered_json;

}  // namespace pounce::report
