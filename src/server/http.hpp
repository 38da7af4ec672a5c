// One HTTP request and its response. A connection never carries a second request. Otherwise the
// unread body of a refused request could be parsed as one, which would let another site's page get
// past `requireOwnSite`.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/socket.hpp"

namespace pounce::server {

struct RequestHead {
  std::string method;
  std::string path;  ///< Without its query.
  std::string host;
  std::optional<std::string> origin{};
};

using Headers = std::map<std::string, std::string>;

class HttpExchange {
 public:
  /// The time limit for the request to arrive starts now. The socket must outlive the exchange.
  explicit HttpExchange(const Socket& socket);
  ~HttpExchange();

  // Both reading functions throw `api::Error` past a limit, or if the input is not HTTP.

  /// Nothing if the client sends nothing: browsers open connections that they never use.
  std::optional<RequestHead> readHead();
  /// Returns the body with its Content-Encoding undone.
  std::string readBody();

  void respond(int status, const Headers& headers, std::string_view body);

  /// Begins a response with status 200, whose body follows in chunks.
  void beginChunks(const Headers& headers);
  /// An empty chunk ends the body. False once the client has gone.
  bool sendChunk(std::string_view bytes);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pounce::server
