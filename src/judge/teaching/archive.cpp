#include "judge/teaching/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstring>
#include <fstream>
#include <memory>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "process/interrupt.hpp"

namespace pounce::judge {
namespace {

namespace fs = std::filesystem;

/// libarchive needs seven other libraries, and linking them would add a third to the start-up time
/// of every command. So it is loaded when the first archive is met.
void* libarchiveFunction(const char* name) {
  static void* const library = dlopen("libarchive.so.13", RTLD_LAZY);
  void* const function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) throw ResourceError("libarchive is missing (Debian's libarchive13)");
  return function;
}

#define LIBARCHIVE(name) \
  reinterpret_cast<decltype(&archive_##name)>(libarchiveFunction("archive_" #name))

/// libarchive gives names in the encoding of the thread's locale, which is otherwise ASCII.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), earlier_(uselocale(own_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(earlier_);
    if (own_ != nullptr) freelocale(own_);
  }

 private:
  locale_t own_;
  locale_t earlier_;
};

class ArchiveReader {
 public:
  explicit ArchiveReader(const fs::path& file) {
    // Formats are enabled one by one, because some of the others run an external program.
    for (const auto support :
         {LIBARCHIVE(read_support_format_zip), LIBARCHIVE(read_support_format_7zip),
          LIBARCHIVE(read_support_format_rar), LIBARCHIVE(read_support_format_rar5),
          LIBARCHIVE(read_support_format_tar), LIBARCHIVE(read_support_filter_gzip),
          LIBARCHIVE(read_support_filter_bzip2), LIBARCHIVE(read_support_filter_xz),
          LIBARCHIVE(read_support_filter_zstd)}) {
      support(archive_.get());
    }
    if (LIBARCHIVE(read_open_filename)(archive_.get(), file.c_str(), buffer_.size()) !=
        ARCHIVE_OK) {
      fail();
    }
  }

  /// Null at the end.
  archive_entry* nextEntry() {
    archive_entry* entry = nullptr;
    const int status = LIBARCHIVE(read_next_header)(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN || LIBARCHIVE(entry_pathname)(entry) == nullptr) fail();
    if (LIBARCHIVE(entry_is_encrypted)(entry) != 0) throw InputError("it needs a password");
    return entry;
  }

  /// Empty at the end of the entry.
  std::string_view nextBytes() {
    const la_ssize_t count = LIBARCHIVE(read_data)(archive_.get(), buffer_.data(), buffer_.size());
    if (count < 0) fail();
    return {buffer_.data(), static_cast<std::size_t>(count)};
  }

 private:
  [[noreturn]] void fail() const {
    const char* reason = LIBARCHIVE(error_string)(archive_.get());
    throw InputError(reason != nullptr ? printable(reason, 200) : "it is damaged");
  }

  Utf8Locale locale_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{LIBARCHIVE(read_new)(),
                                                       LIBARCHIVE(read_free)};
  std::string buffer_ = std::string(std::size_t{1} << 16, '\0');
};

/// The entry's safe relative path. For an entry that is not to be written as a file, this is only
/// the folder that it shows to exist, ending in "/".
fs::path placeOf(archive_entry* entry) {
  const std::string name = decodeName(LIBARCHIVE(entry_pathname)(entry));
  const std::vector<std::string_view> parts = splitAt(name, "/\\");
  constexpr std::size_t mostParts = 40;
  if (parts.size() > mostParts) {
    throw ResourceError(fmt::format("its folders are nested more than {} deep", mostParts));
  }
  fs::path place;
  for (const std::string_view part : parts) {
    if (part == "." || part == "..") continue;
    if (isPassedOver(part)) return place / "";
    place /= part;
  }
  const auto type = LIBARCHIVE(entry_filetype)(entry);
  if (type == AE_IFDIR || name.ends_with('\\')) return place / "";
  if (type == AE_IFREG && LIBARCHIVE(entry_hardlink)(entry) == nullptr) return place;
  return place.parent_path() / "";
}

}  // namespace

void Allowance::spend(std::uint64_t moreBytes, std::uint64_t moreEntries) {
  if (bytes + moreBytes > mostBytes) {
    throw ResourceError(fmt::format("it passes the limit of {} unpacked", sizeText(mostBytes)));
  }
  if (entries + moreEntries > mostEntries) {
    throw ResourceError(
        fmt::format("it passes the limit of {}", counted(mostEntries, "entry", "entries")));
  }
  bytes += moreBytes;
  entries += moreEntries;
}

bool isArchive(const fs::path& file) {
  const std::string extension = file.extension().string();
  constexpr std::array known{".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst"};
  return std::ranges::any_of(
      known, [&](const char* one) { return strcasecmp(one, extension.c_str()) == 0; });
}

bool isPassedOver(std::string_view name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "node_modules" || name == "site-packages";
}

void unpack(const fs::path& archive, const fs::path& folder, Allowance& allowance) {
  ArchiveReader reader(archive);
  while (archive_entry* entry = reader.nextEntry()) {
    allowance.spend(0, 1);
    const fs::path place = placeOf(entry);
    const fs::path file = folder / place;
    std::error_code ignored;  // If the folder cannot be made, opening the file fails too.
    fs::create_directories(file.parent_path(), ignored);
    std::ofstream out;
    if (place.has_filename()) out.open(file, std::ios::binary);
    // Skipped entries are read and counted too, since skipping may take as long as unpacking.
    for (std::string_view bytes; out.good() && !(bytes = reader.nextBytes()).empty();) {
      process::throwIfInterrupted();
      allowance.spend(bytes.size(), 0);
      if (out.is_open()) out << bytes;
    }
    if (out.is_open()) out.close();
    if (!out) {
      throw ResourceError(
          fmt::format("cannot write {}: {}", quote(place.string()), std::strerror(errno)));
    }
    const timespec time{.tv_sec = LIBARCHIVE(entry_mtime)(entry), .tv_nsec = 0};
    const std::array times{time, time};
    if (place.has_filename()) utimensat(AT_FDCWD, file.c_str(), times.data(), 0);
  }
}

std::string decodeName(std::string_view bytes) {
  std::string_view rest = bytes;
  while (!rest.empty() && !firstCharacter(rest).isMalformed()) {
    rest.remove_prefix(firstCharacter(rest).length);
  }
  if (rest.empty()) return std::string(bytes);
  // The zip format specifies code page 437. Code page 850 has its accented letters, and more.
  try {
    return decodeCodePage850(bytes);
  } catch (const ResourceError&) {
    return std::string(bytes);
  }
}

}  // namespace pounce::judge
