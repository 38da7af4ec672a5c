#include "judge/run/source_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace pounce::judge {
namespace {

constexpr std::string_view javaImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.io.*; import java.math.*; import pounce.*; ";

/// What lies outside the basic plane can only be in a comment or a message, so it may be lost.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  std::string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t first = static_cast<unsigned char>(bytes[i]);
    const char32_t second = static_cast<unsigned char>(bytes[i + 1]);
    const char32_t unit = bigEndian ? first << 8 | second : second << 8 | first;
    appendCharacter(text, unit >= 0xd800 && unit <= 0xdfff ? U'?' : unit);
  }
  return text;
}

/// The length of the comment or literal that opens `code`, or 0.
std::size_t javaAsideLength(std::string_view code) {
  const auto through = [&](std::string_view close, std::size_t from) {
    const std::size_t at = code.find(close, from);
    return at == std::string_view::npos ? code.size() : at + close.size();
  };
  if (code.starts_with("//")) return through("\n", 2);
  if (code.starts_with("/*")) return through("*/", 2);
  if (code.starts_with(R"(""")")) return through(R"(""")", 3);
  if (code[0] != '"' && code[0] != '\'') return 0;
  std::size_t end = 1;
  while (end < code.size() && code[end] != code[0] && code[end] != '\n') {
    end += code[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, code.size());
}

/// The source with comments, literals and everything in braces turned to spaces.
std::string javaOutline(std::string_view source) {
  std::string outline(source.size(), ' ');
  int depth = 0;
  for (std::size_t i = 0; i < source.size();) {
    if (const std::size_t aside = javaAsideLength(source.substr(i))) {
      i += aside;
      continue;
    }
    if (source[i] == '{') ++depth;
    if (depth == 0) outline[i] = source[i];
    if (source[i] == '}') --depth;
    ++i;
  }
  return outline;
}

void blank(std::string& text, std::size_t from, std::size_t to) {
  for (std::size_t i = from; i < to; ++i) text[i] = text[i] == '\n' ? '\n' : ' ';
}

}  // namespace

std::string replacedAll(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string cleanedSource(std::string_view bytes) {
  const bool bigEndian = bytes.starts_with("\xfe\xff");
  const std::string text =
      bigEndian || bytes.starts_with("\xff\xfe") ? fromUtf16(bytes, bigEndian) : std::string(bytes);
  std::string cleaned;
  for (std::string_view rest = text; !rest.empty();) {
    const auto [code, length] = firstCharacter(rest);
    if (length == 0) {
      cleaned += '?';
    } else if (code == U'\u00a0') {
      cleaned += ' ';
    } else if (code == '\r') {
      if (!rest.starts_with("\r\n")) cleaned += '\n';
    } else if (code != U'\ufeff' && code != U'\u200b') {
      cleaned += rest.substr(0, length);
    }
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return cleaned + '\n';
}

std::string completedJava(std::string_view source, const Problem& problem) {
  std::string text(source);
  const std::string outline = javaOutline(source);
  std::size_t headerEnd = 0;
  bool bareMethod = false;
  for (const std::string_view word : splitAt(outline, " \t\n(;")) {
    const std::size_t at = word.data() - outline.data();
    if (word == "package" || word == "import") {
      headerEnd = std::min(outline.find(';', at), outline.size() - 1) + 1;
    }
    if (word == "package") blank(text, at, headerEnd);
    if (word == "public") blank(text, at, at + word.size());
    bareMethod |= word == problem.function;
  }
  if (bareMethod) {
    text = text.substr(0, headerEnd) + "class Solution { " + std::string(source.substr(headerEnd));
    text += "}\n";
  }
  return std::string(javaImports) + text;
}

std::string withoutJavaImports(std::string messages) {
  // The caret on the next line is indented by as much.
  if (messages.find(javaImports) == std::string::npos) return messages;
  messages = replacedAll(std::move(messages), javaImports, "");
  return replacedAll(std::move(messages), '\n' + std::string(javaImports.size(), ' '), "\n");
}

}  // namespace pounce::judge
