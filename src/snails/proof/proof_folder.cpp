#include "snails/proof/proof_folder.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::proof {

ProofFolder::ProofFolder(std::filesystem::path folder, Manifest manifest)
    : folder_(std::move(folder)), manifest_(std::move(manifest)) {
  for (const Manifest::Entry& entry : manifest_.phases) files_.notePresent(entry.material);
}

std::optional<WordSource::Slot> ProofFolder::locate(const Oriented& position) const {
  const Material material = position.material();
  const PhaseFile* file = find(material);
  const std::optional<PhaseFile::Slot> slot = file ? file->locate(position) : std::nullopt;
  if (!slot) return std::nullopt;
  return Slot{material, slot->chunk, slot->word, slot->chunk, 0};
}

std::vector<Bitboard> ProofFolder::unpack(const Slot& slot) const {
  return find(slot.material)->unpack(slot.chunk);
}

bool ProofFolder::hasRows(Material material) const {
  const PhaseFile* file = find(material);
  return file != nullptr && !file->rows().empty();
}

void ProofFolder::checkFiles() const {
  for (const Manifest::Entry& entry : manifest_.phases) find(entry.material);
}

const PhaseFile* ProofFolder::find(Material material) const {
  return files_.find(material, [&] {
    const auto entry = std::ranges::find(manifest_.phases, material, &Manifest::Entry::material);
    const std::filesystem::path path = phasePath(folder_, material);
    if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
      throw DamagedFileError(printable(path.string()) + " is missing; build the proof again");
    }
    auto file = std::make_unique<PhaseFile>(path, material);
    if (file->checksum() != entry->checksum) {
      throw DamagedFileError(printable(path.string()) +
                             " belongs to another proof; delete it and build the proof again");
    }
    return file;
  });
}

}  // namespace pounce::snails::proof
