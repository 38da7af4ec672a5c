// Encodings, limits and streaming: what does not depend on the grammar.
#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "input/reading.hpp"
#include "pounce/errors.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

template <class Unit>
std::string bytesOf(std::basic_string_view<Unit> text, bool bigEndian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof unit; ++i) {
      bytes += static_cast<char>(unit >> 8 * (bigEndian ? sizeof unit - 1 - i : i));
    }
  }
  return bytes;
}

std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

TEST(Encodings, AllGiveTheSameCase) {
  const std::u16string_view marked = u"\ufeff# Mouse 🐭\r\n[“M.C…F”]\u00a01\r\n4";
  std::vector<std::string> texts{"\xef\xbb\xbf[“M.C…F”]\xc2\xa0 1\xe2\x80\xa8 4\xe2\x80\x8b\x1a",
                                 "# Caf\xe9\n[\x93M.C\x85"
                                 "F\x94]\xa0 1 4"};
  for (const bool bigEndian : {false, true}) {
    texts.push_back(bytesOf(marked, bigEndian));
    texts.push_back(bytesOf(marked.substr(1), bigEndian));
    texts.push_back(bytesOf(std::u32string_view(U"\ufeff[M.C…F] 1 4"), bigEndian));
  }
  for (const std::string& text : texts) EXPECT_EQ(mazesIn(text), "M.C...F 1 4") << text;
}

TEST(Encodings, HalfACharacterIsAnError) {
  EXPECT_THAT(gamesIn(bytesOf(std::u16string_view(u"0 0 2 0"), false) + '1'), StartsWith("error"));
}

TEST(Encodings, KeepEveryCharacterAndMarkWhatIsNone) {
  EXPECT_EQ(decodeText(bytesOf(std::u16string_view(u"a🐭é"), true)), "a🐭é");
  EXPECT_EQ(decodeText("é caf\xe9 \x80"), "é café €");
  EXPECT_EQ(decodeText("\xff\xfe\x3d\xd8!\x01"), "\ufffdġ");
  EXPECT_EQ(decodeText("\ufeff"
                       "a\r\nb\r\r\nc\n\r"),
            "a\nb\n\nc\n\n");
  EXPECT_EQ(decodeText(repeated("é", 5000)), repeated("é", 5000));
  EXPECT_EQ(decodeText("a"), "a");
  EXPECT_EQ(printable("é\xf4\x90\x80\x80\xc3"), R"(é\xf4\x90\x80\x80\xc3)");
}

TEST(Encodings, DoNotDependOnWhereThePiecesEnd) {
  const std::u16string_view text = u"\ufeffa🐭é";
  for (const std::string& bytes :
       {bytesOf(text, false), bytesOf(text.substr(1), true), std::string("é caf\xe9 🐭\xf0"),
        bytesOf(std::u32string_view(U"\ufeffa🐭"), false)}) {
    TextDecoder decoder;
    std::string decoded;
    for (const char& byte : bytes) decoder.decode({&byte, 1}, decoded);
    decoder.decode({}, decoded);
    EXPECT_THAT(decoded, ::testing::AnyOf(decodeText(bytes), "\ufeff" + decodeText(bytes)));
    EXPECT_THAT(decoded, HasSubstr("🐭"));
  }
}

TEST(Messages, ShortenAndEscapeWhatTheyEcho) {
  const std::string message = mazesIn("M.C\a" + repeated("x", 5000));
  EXPECT_THAT(message, HasSubstr("\\x07"));
  EXPECT_LT(message.size(), 300);
}

TEST(Limits, AreReachedAndNotPassed) {
  const std::string row = "MCF" + repeated(".", 4093);
  EXPECT_EQ(mazesIn(row + " 4096 4096"), row + " 4096 4096");
  EXPECT_THAT(mazesIn(row + '.'), StartsWith("limit: case 1, line 1, column 4097"));
  EXPECT_THAT(mazesIn("M\nC\nF\n" + repeated(".\n", 4093)), StartsWith("M/C/F/./"));
  EXPECT_THAT(mazesIn("M\nC\nF\n" + repeated(".\n", 4094)), StartsWith("limit: case 1, line 4097"));
  EXPECT_THAT(mazesIn("MCF 1 4097"), StartsWith("limit: "));
  EXPECT_THAT(mazesIn("MCF 1 99999999999999999999"), StartsWith("limit: "));
  EXPECT_THAT(mazesIn("MCF\nturnLimit=1000000001"), StartsWith("limit: "));

  EXPECT_THAT(mazesIn(repeated("Example\n", 100'001)), StartsWith("limit: case 1, line 100001"));

  const auto nested = [](std::size_t depth) {
    return R"({"moves":[],"x":)" + repeated("[", depth - 1) + repeated("]", depth - 1) + "}";
  };
  EXPECT_EQ(gamesIn(nested(32)), "[]");
  EXPECT_THAT(gamesIn(nested(33)), StartsWith("limit: "));
  EXPECT_THAT(gamesIn(repeated("[", 100'000)), StartsWith("limit: "));
  EXPECT_THAT(mazesIn(repeated("[", 100'000)), StartsWith("limit: "));
}

TEST(Limits, AGameHasAMillionRequests) {
  const std::string million = repeated("a1a2 ", 1'000'000);
  EXPECT_EQ(input::SnailsReader(input::Source::ofText(million)).next()->requests.size(), 1'000'000);
  EXPECT_THROW(input::SnailsReader(input::Source::ofText(million + "a1a2")).next(), ResourceError);
}

TEST(Limits, AnEndlessCaseIsRefused) {
  const auto endless = [](char* buffer, std::size_t size) {
    std::fill_n(buffer, size, 'x');
    return size;
  };
  EXPECT_THROW(input::MazeReader({"", endless}).next(), ResourceError);
}

TEST(Streams, LookingForTheFirstBytesLosesNone) {
  EXPECT_TRUE(input::Source::ofText("").isEmpty());
  input::Source source = input::Source::ofText(repeated("a1a2 ", 2000));
  EXPECT_FALSE(source.isEmpty());
  EXPECT_EQ(input::SnailsReader(source).next()->requests.size(), 2000);
}

TEST(Streams, ACaseIsReturnedBeforeAnythingMoreIsRead) {
  const auto once = [](const std::string& text) {
    const auto read = [text, given = false](char* buffer, std::size_t size) mutable {
      EXPECT_FALSE(given) << text;
      return std::exchange(given, true) ? 0 : text.copy(buffer, size);
    };
    return input::Source{.name = "", .read = read, .awaitsEachFen = true};
  };
  for (const char* text : {"{\"grid\":[\"MCF\"]}\n", "[\"MCF\"]\r\n1\r\n2\r\n", "[MCF] 1 2\n"}) {
    EXPECT_TRUE(input::MazeReader(once(text)).next());
  }
  for (const char* text : {"{\"moves\":[]}\n", "[\"0 0 2 0\"]\n", "[]\n", "[[0,0,2,0]]\n"}) {
    EXPECT_TRUE(input::SnailsReader(once(text)).next());
  }
  for (const char* text : {"s6/7/7/7/7/7/S6 w\n", "\"s6/7/7/7/7/7/S6 w\"\n"}) {
    EXPECT_TRUE(input::SnailsReader(once(text)).next());
  }
}

}  // namespace
}  // namespace pounce::testing
