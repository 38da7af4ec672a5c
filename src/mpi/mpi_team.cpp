#include "mpi/mpi_team.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "cli/output.hpp"

namespace pounce::mpi {
namespace {

constexpr int onlyTag = 0;
/// This many receives may be under way at once, which keeps the network busy while the rank works.
/// A message is at most 400 KB.
constexpr std::size_t mostArrivals = 16;

}  // namespace

MpiTeam::MpiTeam(int& argc, char**& argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) {
    cli::note("This MPI library cannot be called from threads: it lacks MPI_THREAD_SERIALIZED.");
    abort(static_cast<int>(cli::ExitCode::pastLimit));
  }
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &neighbours_);
  MPI_Comm_free(&machine);
}

MpiTeam::~MpiTeam() {
  MPI_Waitall(static_cast<int>(sends_.size()), sends_.data(), MPI_STATUSES_IGNORE);
  MPI_Finalize();
}

void MpiTeam::sum(std::span<std::uint64_t> values) {
  MPI_Allreduce(MPI_IN_PLACE, values.data(), static_cast<int>(values.size()), MPI_UINT64_T, MPI_SUM,
                MPI_COMM_WORLD);
  progress();
}

void MpiTeam::send(int member, const std::shared_ptr<const Message>& message) {
  sent_.push_back(message);
  MPI_Isend(message->data(), static_cast<int>(message->size()), MPI_UINT64_T, member, onlyTag,
            MPI_COMM_WORLD, &sends_.emplace_back());
  bytesSent_ += message->size() * sizeof(std::uint64_t);
}

void MpiTeam::progress() {
  if (sends_.empty()) return;
  int count = 0;
  std::vector<int> finished(sends_.size());
  MPI_Testsome(static_cast<int>(sends_.size()), sends_.data(), &count, finished.data(),
               MPI_STATUSES_IGNORE);
  for (const int index : std::span(finished).first(count)) sent_[index].reset();
  std::erase(sends_, MPI_REQUEST_NULL);
  std::erase(sent_, nullptr);
}

void MpiTeam::beginArrivals() {
  while (arrivals_.size() < mostArrivals) {
    int found = 0;
    MPI_Message matched = MPI_MESSAGE_NULL;
    MPI_Status status;
    MPI_Improbe(MPI_ANY_SOURCE, onlyTag, MPI_COMM_WORLD, &found, &matched, &status);
    if (found == 0) return;
    int words = 0;
    MPI_Get_count(&status, MPI_UINT64_T, &words);
    Arrival& arrival = arrivals_.emplace_back(Arrival{Message(words)});
    MPI_Imrecv(arrival.message.data(), words, MPI_UINT64_T, &matched, &arrival.request);
  }
}

std::optional<MpiTeam::Message> MpiTeam::receive() {
  beginArrivals();
  if (arrivals_.empty()) return std::nullopt;
  int isWhole = 0;
  MPI_Test(&arrivals_.front().request, &isWhole, MPI_STATUS_IGNORE);
  if (isWhole == 0) return std::nullopt;
  Message message = std::move(arrivals_.front().message);
  arrivals_.pop_front();
  return message;
}

}  // namespace pounce::mpi
