// Listening on loopback keeps other machines out, but not other sites' pages in this machine's
// browser. Such a page shows in the Origin header, or in Host if it uses DNS rebinding.
#pragma once

#include <optional>
#include <string>

namespace pounce::server {

/// Throws `api::Error` unless the request is addressed to loopback and comes from the server's own
/// page or from no page. Any port will do, so that a tunnel works.
void requireOwnSite(const std::string& host, const std::optional<std::string>& origin);

}  // namespace pounce::server
