// This is the only file that uses Boost.Beast. It takes just the parser and the serialiser, since
// Asio's sockets and timers would treble its compile time.
#include "server/http.hpp"

#include <algorithm>
#include <array>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/http/chunk_encode.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <cstdint>
#include <utility>

#include "api/error.hpp"
#include "api/limits.hpp"
#include "base/text.hpp"
#include "server/content_encoding.hpp"
#include "server/limits.hpp"

namespace pounce::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using api::Error, api::Status;

constexpr unsigned http11 = 11;
/// How long a client that has sent its whole request may take to close.
constexpr std::chrono::milliseconds lingeringTime{500};

std::string headText(int status, const Headers& headers) {
  http::fields fields;
  for (const auto& [name, value] : headers) fields.set(name, value);
  fields.set(http::field::connection, "close");
  return beast::buffers_to_string(http::fields::writer(fields, http11, status).get());
}

Error headTooLarge() {
  return {Status::headTooLarge,
          "the address and headers may hold at most " + sizeText(limits::headBytes)};
}

}  // namespace

struct HttpExchange::State {
  const Socket& socket;
  Deadline deadline = deadlineIn(limits::sendingTime);
  http::request_parser<http::string_body> parser{};
  /// The parser takes only whole lines, so this holds the start of one.
  std::string unparsed{};
  std::size_t parsedBytes = 0;

  /// False at the end of the input.
  bool receive() {
    std::array<char, 16384> buffer;
    const std::optional<std::size_t> count = socket.receive(buffer, deadline);
    if (!count && (parser.got_some() || !unparsed.empty())) {
      throw Error(Status::tooSlow, "a request must arrive within " +
                                       std::to_string(limits::sendingTime.count()) + " s");
    }
    unparsed.append(buffer.data(), count.value_or(0));
    return count.value_or(0) > 0;
  }

  /// Takes the parser one step on. False if the input ends first.
  bool parseSome() {
    const bool inBody = parser.is_header_done();
    if (unparsed.empty() && !receive()) return false;
    beast::error_code error;
    const std::size_t count = parser.put(boost::asio::buffer(unparsed), error);
    unparsed.erase(0, count);
    parsedBytes += count;
    if (error == http::error::header_limit || (!inBody && parsedBytes > limits::headBytes)) {
      throw headTooLarge();
    }
    // A chunked body's framing is bounded too, both in total and in the length of one line.
    if (error == http::error::body_limit || parsedBytes > 16 * api::limits::requestBytes ||
        parser.get().body().size() > api::limits::requestBytes) {
      throw Error::bodyTooLarge();
    }
    if (error == http::error::need_more) {
      if (unparsed.size() > limits::headBytes)
        throw inBody ? Error::bodyTooLarge() : headTooLarge();
      return receive();
    }
    if (error) throw Error(Status::badInput, "this is not an HTTP request: " + error.message());
    return true;
  }

  std::string header(http::field name) const { return std::string(parser.get()[name]); }
};

HttpExchange::HttpExchange(const Socket& socket) : state_(new State{socket}) {
  state_->parser.header_limit(limits::headBytes);
  // Beast would refuse a long body while parsing the head. `parseSome` and `readBody` enforce the
  // limit instead, so that a wrong host, path or method is reported first.
  state_->parser.body_limit(UINT64_MAX);
}

HttpExchange::~HttpExchange() {
  // A client that was refused early may not read the answer until it has sent its whole request, so
  // it gets the rest of its sending time.
  const Deadline soon = deadlineIn(lingeringTime);
  state_->socket.linger(state_->parser.is_done() ? soon : std::max(soon, state_->deadline));
}

std::optional<RequestHead> HttpExchange::readHead() {
  while (!state_->parser.is_header_done()) {
    if (state_->parseSome()) continue;
    if (!state_->parser.got_some()) return {};
    throw Error(Status::badInput, "the request was cut short");
  }
  const auto& request = state_->parser.get();
  const std::string target(request.target());
  if (target.size() > limits::addressBytes) {
    throw Error(Status::headTooLarge,
                "the address may hold at most " + sizeText(limits::addressBytes));
  }
  RequestHead head{std::string(request.method_string()), target.substr(0, target.find('?')),
                   state_->header(http::field::host)};
  if (request.count("Origin") > 0) head.origin = std::string(request["Origin"]);
  return head;
}

std::string HttpExchange::readBody() {
  auto& parser = state_->parser;
  if (parser.content_length().value_or(0) > api::limits::requestBytes) throw Error::bodyTooLarge();
  if (beast::iequals(state_->header(http::field::expect), "100-continue")) {
    state_->socket.send("HTTP/1.1 100 Continue\r\n\r\n");
  }
  parser.eager(true);
  while (!parser.is_done()) {
    if (!state_->parseSome()) throw Error(Status::badInput, "the body was cut short");
  }
  return decodedBody(std::move(parser.get().body()), state_->header(http::field::content_encoding));
}

void HttpExchange::respond(int status, const Headers& headers, std::string_view body) {
  Headers all = headers;
  all["Content-Length"] = std::to_string(body.size());
  std::string response = headText(status, all);
  if (state_->parser.get().method() != http::verb::head) response += body;
  state_->socket.send(response);
}

void HttpExchange::beginChunks(const Headers& headers) {
  Headers all = headers;
  all["Transfer-Encoding"] = "chunked";
  state_->socket.send(headText(200, all));
}

bool HttpExchange::sendChunk(std::string_view bytes) {
  const boost::asio::const_buffer buffer(bytes.data(), bytes.size());
  return state_->socket.send(beast::buffers_to_string(http::make_chunk(buffer)));
}

}  // namespace pounce::server
