// The "history gravity" that the quiet history and the correction history share.
#pragma once

#include <cstdint>
#include <cstdlib>

namespace pounce::snails {

/// Adds `step` to the record, but less of it the nearer the record is to the limit in that
/// direction. So the record never passes the limit.
inline void updateWithGravity(std::int16_t& record, int step, int limit) {
  record = static_cast<std::int16_t>(record + step - record * std::abs(step) / limit);
}

}  // namespace pounce::snails
