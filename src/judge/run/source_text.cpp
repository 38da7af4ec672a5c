#include "judge/run/source_text.hpp"

#include <algorithm>
#include <cctype>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "judge/data.hpp"
#include "judge/run/notebook.hpp"

namespace pounce::judge {
namespace {

constexpr std::string_view javaImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
    "import java.util.regex.*; import java.io.*; import java.math.*; import javafx.util.*; ";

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

/// Blanks all but the parts between the marks that LeetCode's plug-ins for editors write.
std::string markedParts(std::string text, std::string_view comment) {
  bool inside = false;
  for (const std::string_view line : splitAt(text, "\n")) {
    const std::string_view code = line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
    const auto says = [&](std::string_view mark) {
      return (code.starts_with(comment) || code.starts_with("/*")) && code.find(mark) != code.npos;
    };
    const bool begins =
        says("@lc code=start") || says("@lc code=begin") || says("leetcode submit region begin");
    inside &= !says("@lc code=end") && !says("leetcode submit region end");
    const std::size_t at = line.data() - text.data();
    if (!inside) blank(text, at, at + line.size());
    inside |= begins;
  }
  return text;
}

}  // namespace

bool callsRandomGenerator(std::string_view source) {
  // What follows a main guard is the author's own testing.
  source = source.substr(0, source.find("__main__"));
  const auto isLetterAt = [&](std::size_t at) {
    return at < source.size() && std::isalpha(static_cast<unsigned char>(source[at])) != 0;
  };
  for (const std::string_view word :
       splitWords("rand( rand. rand:: random( random. Random( Random. "
                  "randint( randrange( choice( shuffle( mt19937 random_")) {
    for (std::size_t at = source.find(word); at != source.npos; at = source.find(word, at + 1)) {
      // Neither "operand(" nor a sentence that ends in "at random." is a call.
      const bool endsAnotherWord = word.front() != 'R' && isLetterAt(at - 1);
      if (!endsAnotherWord && (word.back() != '.' || isLetterAt(at + word.size()))) return true;
    }
  }
  return false;
}

std::string cleanedSource(std::string_view bytes) {
  std::string text = decodeText(bytes);
  for (const char* mark : {"\ufeff", "\u200b"}) text = replacedAll(std::move(text), mark, "");
  for (const char* lineEnd : {"\r\n", "\r"}) text = replacedAll(std::move(text), lineEnd, "\n");
  return replacedAll(std::move(text), "\u00a0", " ") + '\n';
}

SourceFile solutionIn(SourceFile file, const Problem& problem) {
  if (isNotebook(file)) file = sourceOfNotebook(std::move(file));
  file.text = cleanedSource(file.text);
  std::string marked = markedParts(file.text, file.language->comment);
  if (marked.find(file.language->functionFor(problem)) != marked.npos)
    file.text = std::move(marked);
  return file;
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
