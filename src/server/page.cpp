#include "server/page.hpp"

#include "base/embedded.hpp"

namespace pounce {

std::span<const EmbeddedFile> pageFiles();

namespace server {
namespace {

std::string_view mediaTypeOf(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  if (name.ends_with(".png")) return "image/png";
  if (name.ends_with(".webmanifest")) return "application/manifest+json";
  return "text/html; charset=utf-8";
}

}  // namespace

std::optional<PageFile> pageFileAt(std::string_view urlPath) {
  if (!urlPath.starts_with('/')) return std::nullopt;
  const std::string_view name = urlPath == "/" ? "index.html" : urlPath.substr(1);
  for (const EmbeddedFile& file : pageFiles()) {
    if (file.name == name) return PageFile{file.bytes, mediaTypeOf(name)};
  }
  return std::nullopt;
}

}  // namespace server
}  // namespace pounce
