#include "server/page.hpp"

#include "base/embedded.hpp"

namespace pounce {

std::span<const EmbeddedFile> pageFiles();

namespace server {

std::string_view mediaTypeOf(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  if (name.ends_with(".png")) return "image/png";
  if (name.ends_with(".webmanifest")) return "application/manifest+json";
  if (name.ends_with(".txt")) return "text/plain; charset=utf-8";
  if (name.ends_with(".json")) return "application/json";
  if (name.ends_with(".gz")) return "application/gzip";
  return "text/html; charset=utf-8";
}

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
