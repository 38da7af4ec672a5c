#include "snails/proof/manifest.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/proof/phase_file.hpp"

namespace pounce::snails::proof {
namespace {

constexpr std::string_view title = "pounce proof ";

std::string summedLines(const Manifest& manifest) {
  std::string lines = fmt::format("{}{}\n{}\n", title, phaseFileKind.format, manifest.start.fen());
  for (const auto& [material, checksum] : manifest.phases) {
    lines += fmt::format("{} {:016x}\n", material.name(), checksum);
  }
  return lines;
}

/// Returns the number at the start of the text, or 0 if there is none.
std::uint64_t numberIn(std::string_view text, int base) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, base);
  return number;
}

/// Nothing unless the text is just what `Manifest::text` writes.
std::optional<Manifest> parseManifest(std::string_view text) try {
  const std::vector<std::string_view> lines = splitAt(text, "\n");
  if (lines.size() < 3) return std::nullopt;
  Manifest manifest{Position::fromFen(lines[1])};
  for (const std::string_view line : std::span(lines).subspan(2, lines.size() - 3)) {
    const std::size_t space = line.find(' ');
    manifest.phases.push_back(
        {Material::parse(line.substr(0, space)), numberIn(line.substr(space + 1), 16)});
  }
  return manifest.text() == text ? std::optional(manifest) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

Manifest Manifest::read(const std::filesystem::path& folder) {
  const std::string name = printable(pathIn(folder).string());
  const std::string text = sourceInFile(pathIn(folder)).read(0, 1 << 16);
  if (const std::optional<Manifest> manifest = parseManifest(text)) return *manifest;
  const std::uint64_t format =
      text.starts_with(title) ? numberIn(text.substr(title.size()), 10) : 0;
  if (format > phaseFileKind.format) {
    throw DamagedFileError(
        fmt::format("{} is in the newer proof format {}, and this Pounce reads format {}", name,
                    format, phaseFileKind.format));
  }
  throw DamagedFileError(name + " is damaged; delete it and build the proof again");
}

std::uint64_t Manifest::checksum() const {
  const std::string lines = summedLines(*this);
  return retrograde::checksumOf(lines);
}

std::string Manifest::text() const {
  return fmt::format("{}checksum {:016x}\n", summedLines(*this), checksum());
}

}  // namespace pounce::snails::proof
