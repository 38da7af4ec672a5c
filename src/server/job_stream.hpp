// A job runs on a thread of its own. The connection's thread sends the job's output, one JSON
// object a line, and stops the job as soon as the client has gone.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "api/service.hpp"
#include "server/job_queue.hpp"

namespace pounce::server {

/// Runs the job when its turn comes. `send` gets whole lines, at least every few tenths of a
/// second, and returns false once the client has gone. The last line, the `result` or an `error`,
/// is returned rather than sent, so that the job can give up its place before a slow client reads
/// it. It is empty if the client has gone.
std::string streamJob(const api::Job& job, JobQueue::Ticket& ticket, std::uint64_t memory,
                      const std::function<bool(const std::string&)>& send);

}  // namespace pounce::server
