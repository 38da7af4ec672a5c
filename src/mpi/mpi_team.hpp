#pragma once

#include <mpi.h>

#include <deque>

#include "snails/retrograde/team.hpp"

namespace pounce::mpi {

/// All ranks of the job. MPI stays initialised for this object's lifetime, and any MPI error ends
/// the job.
class MpiTeam : public snails::retrograde::Team {
 public:
  using Message = snails::retrograde::Message;

  MpiTeam(int& argc, char**& argv);
  MpiTeam(const MpiTeam&) = delete;
  MpiTeam& operator=(const MpiTeam&) = delete;
  ~MpiTeam() override;

  int size() const override { return size_; }
  int rank() const override { return rank_; }
  /// The count includes this rank.
  int ranksOnThisMachine() const { return neighbours_; }
  std::uint64_t bytesSent() const { return bytesSent_; }

  void sum(std::span<std::uint64_t> values) override;
  void send(int member, const std::shared_ptr<const Message>& message) override;
  void progress() override;
  std::optional<Message> receive() override;

  /// Ends every rank, since the others would wait for this one for ever.
  static void abort(int exitCode) { MPI_Abort(MPI_COMM_WORLD, exitCode); }

 private:
  struct Arrival {
    Message message;
    MPI_Request request = MPI_REQUEST_NULL;
  };

  void beginArrivals();

  int size_ = 1;
  int rank_ = 0;
  int neighbours_ = 1;
  std::uint64_t bytesSent_ = 0;
  std::vector<MPI_Request> sends_;
  /// Keeps the message of each request in `sends_` alive.
  std::vector<std::shared_ptr<const Message>> sent_;
  std::deque<Arrival> arrivals_;
};

}  // namespace pounce::mpi
