#include "judge/teaching/upload_name.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <vector>

#include "base/text.hpp"

namespace pounce::judge {
namespace {

/// A whole number as a program writes it, so with no leading zero.
std::optional<std::uint64_t> plainNumber(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || text[0] == '0') return {};
  return number;
}

std::optional<UploadName> readMoodleName(std::string_view name) {
  constexpr std::string_view mark = "_assignsubmission_";
  const std::size_t at = name.find(mark);
  if (at == name.npos || at == 0) return {};
  UploadName upload{.student = {std::string(name.substr(0, at)), ""}, .isMoodle = true};
  std::string& who = upload.student.name;
  if (const std::size_t cut = who.rfind('_'); cut != who.npos && plainNumber(who.substr(cut + 1))) {
    upload.student.id = who.substr(cut + 1);
    who.resize(cut);
  }
  // The kind of submission, such as "file" or "onlinetext", comes first.
  if (const std::size_t cut = name.find('_', at + mark.size()); cut != name.npos) {
    upload.ownName = name.substr(cut + 1);
  }
  return upload;
}

/// Canvas renames a second "maze.py" to "maze-1.py". The number is removed, so that imports still
/// find the file.
void takeOffCopyNumber(UploadName& upload) {
  const std::filesystem::path given = upload.ownName;
  const std::string stem = given.stem().string();
  const std::size_t cut = stem.rfind('-');
  if (cut == stem.npos || cut == 0) return;
  if (const std::optional<std::uint64_t> copy = plainNumber(stem.substr(cut + 1))) {
    upload.copy = *copy;
    upload.ownName = stem.substr(0, cut) + given.extension().string();
  }
}

std::optional<UploadName> readCanvasName(std::string_view name) {
  // Fewer digits are likelier to be a date, or the number of an exercise.
  constexpr std::uint64_t leastUploadNumber = 100;
  const std::vector<std::string_view> words = splitAt(name, "_");
  const auto offsetOf = [&](std::size_t word) -> std::size_t {
    return words[word].data() - name.data();
  };
  for (std::size_t id = 1; id + 1 < words.size(); ++id) {
    const bool anonymous = words[id - 1] == "anon" && (id == 1 || (id == 2 && words[0] == "LATE"));
    if (!anonymous && !plainNumber(words[id])) continue;
    UploadName upload{.student = {"", std::string(words[id])}};
    if (!anonymous) {
      const bool late = id > 1 && (words[id - 1] == "LATE" || words[id - 1] == "late");
      upload.student.name = name.substr(0, offsetOf(late ? id - 1 : id) - 1);
    }
    const std::string_view rest = name.substr(offsetOf(id + 1));
    if (rest == "text.html" || rest == "link.html") {
      upload.ownName = rest;
      return upload;
    }
    upload.number = plainNumber(words[id + 1]).value_or(0);
    if (upload.number < leastUploadNumber || id + 2 == words.size()) continue;
    upload.ownName = rest.substr(words[id + 1].size() + 1);
    takeOffCopyNumber(upload);
    return upload;
  }
  return {};
}

}  // namespace

std::optional<UploadName> readUploadName(std::string_view name) {
  std::optional<UploadName> upload = readMoodleName(name);
  if (!upload) upload = readCanvasName(name);
  // `ownName` becomes part of a path, where ".." would lead out of the student's folder.
  if (upload && upload->ownName.starts_with('.')) upload->ownName = name;
  return upload;
}

}  // namespace pounce::judge
