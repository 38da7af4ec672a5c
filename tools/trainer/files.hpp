#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "snails/engine/network.hpp"

namespace pounce::snails {

/// Throws `InputError` if the file cannot be read.
std::string readBytes(const std::filesystem::path& file);

/// Throws `InputError` if the file cannot be read or does not fill the shape.
std::string readWeights(const std::filesystem::path& file, Network::Shape shape);

/// Keeps the bytes of a network that may be left out, by an empty path.
class NetworkFile {
 public:
  NetworkFile(const std::filesystem::path& file, Network::Shape shape)
      : bytes_(file.empty() ? "" : readWeights(file, shape)), shape_(shape) {}

  std::optional<Network> network() const {
    return bytes_.empty() ? std::nullopt : std::optional(Network(bytes_, shape_));
  }

 private:
  std::string bytes_;
  Network::Shape shape_;
};

}  // namespace pounce::snails
