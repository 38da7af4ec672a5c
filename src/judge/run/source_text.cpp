#include "judge/run/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "input/reader.hpp"
#include "judge/data.hpp"
#include "judge/run/notebook.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

constexpr std::size_t mostSourceBytes = std::size_t{4} << 20;
/// Most of a notebook is the pictures that its cells drew.
constexpr std::size_t mostNotebookBytes = std::size_t{64} << 20;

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

std::string readSource(const std::string& path) {
  const input::Source source = input::Source::ofFile(path);
  const std::size_t most = path.ends_with(".ipynb") ? mostNotebookBytes : mostSourceBytes;
  std::string text;
  std::array<char, 1 << 14> chunk;
  while (const std::size_t size = source.read(chunk.data(), chunk.size())) {
    text.append(chunk.data(), size);
    if (text.size() > most) {
      throw ResourceError(fmt::format("a source may hold {} at most", sizeText(most)));
    }
  }
  return text;
}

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

std::string completedJava(std::string_view source, const JavaFile& file) {
  std::string text(source);
  const std::string outline = javaOutline(source);
  const std::vector<std::string_view> words = splitAt(outline, " \t\n(;<");
  std::size_t packageEnd = 0;
  std::size_t headerEnd = 0;
  bool takesImports = true;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    const std::size_t at = word.data() - outline.data();
    if (word == "package" || word == "import") {
      headerEnd = std::min(outline.find(';', at), outline.size() - 1) + 1;
    }
    if (word == "package" && file.hasHelpers) packageEnd = headerEnd;
    if (word == "package" && !file.hasHelpers) blank(text, at, headerEnd);
    // The added imports are left out if the solution imports a package of its own by wildcard,
    // since its classes could clash with Java's.
    takesImports &= !file.hasHelpers || !word.ends_with(".*") || word.starts_with("java");
    // The class's name is looked for in the next few words, since "final" may come before "class".
    const auto next = std::span(words).subspan(i).first(std::min<std::size_t>(4, words.size() - i));
    if (word == "public" && std::ranges::count(next, file.stem) == 0)
      blank(text, at, at + word.size());
  }
  if (std::ranges::count(words, file.function) != 0) {
    text = text.substr(0, headerEnd) + "class Solution { " + std::string(source.substr(headerEnd));
    text += "}\n";
  }
  return text.insert(packageEnd, takesImports ? javaImports : "");
}

std::string withoutJavaImports(std::string messages) {
  // A compiler marks the column with a caret on the next line, so that line loses as many spaces as
  // the imports had characters.
  if (messages.find(javaImports) == std::string::npos) return messages;
  messages = replacedAll(std::move(messages), javaImports, "");
  return replacedAll(std::move(messages), '\n' + std::string(javaImports.size(), ' '), "\n");
}

}  // namespace pounce::judge
