#include "notation/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace hopslide {
namespace {

constexpr char32_t kDropped = 0, kFullWidthOffset = 0xFF00 - 0x20;

char32_t halfWidth(char32_t c) {
  if (c == 0x3000) return ' ';
  return c >= 0xFF01 && c <= 0xFF5E ? c - kFullWidthOffset : c;
}

char32_t normalize(char32_t c) {
  // These are most of any text, so they skip the searches below.
  const bool isLetter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  if (isLetter || (c >= ')' && c <= ';') || c == ' ' || c == '\n' || c == kReplacementCharacter) return c;
  c = halfWidth(c);
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (isOneOf(c, U"\n\r\v\f\u0085\u2028\u2029")) return '\n';
  if (c == '\t') return c;
  if (c < ' ' || c == '\\' || within(0x7F, 0x9F) || isOneOf(c, U"\u00AD\u034F\u061C\u180E\u20E3\uFEFF") ||
      within(0x200B, 0x200F) || within(0x202A, 0x202E) || within(0x2060, 0x206F) || within(0xFE00, 0xFE0F)) {
    return kDropped;
  }
  if (isOneOf(c, U"\u00A0\u1680\u202F\u205F&\"'`“”„‘’‚") || within(0x2000, 0x200A)) return ' ';
  if (isOneOf(c, U"│┃║")) return '|';
  if (within(0x2500, 0x257F) || within(0x2010, 0x2015) || c == U'−') return '-';
  if (within(0x3008, 0x3011) || within(0x3014, 0x301B) || within(0x27E6, 0x27EF) || within(0xFE59, 0xFE5E) ||
      isOneOf(c, U"([]{}<«»‹›｢｣｟｠")) {
    return '/';
  }
  if (within(0x2190, 0x21FF) || within(0x2794, 0x27BE) || within(0x27F5, 0x27FF)) return '>';
  if (isOneOf(c, U"。｡·・‧﹒")) return '.';
  if (isOneOf(c, U"、､﹐،")) return ',';
  if (isOneOf(c, U"∗✱﹡")) return '*';
  if (isOneOf(c, U"×✕")) return 'x';
  if (isOneOf(c, U"□␣")) return '_';
  return c;
}

/// `#` and `//` start a comment, except the number sign of a label such as "Case #12:".
bool startsComment(Text rest) {
  if (normalize(rest[0]) != '#') return rest.starts_with(U"//") || rest.starts_with(U"／／");
  std::size_t end = 1;
  while (end < rest.size() && isDigit(normalize(rest[end]))) ++end;
  return end == 1 || end == rest.size() || normalize(rest[end]) != ':';
}

/// A `#` with only cells on either side, and no gap before it, is the gap: "4 # 6".
bool standsForGap(Text before, Text after) {
  constexpr Text kPieces = U"123456789WwBb";
  const std::size_t other = after.find_first_not_of(U"0123456789WwBb \t,;/|[]()");
  if (other != Text::npos && normalize(after[other]) != '\n') return false;
  before.remove_prefix(before.rfind('\n') + 1);
  return before.find_first_of(kPieces) != Text::npos && before.find_first_of(U"0._*xX#") == Text::npos;
}

/// In a file that is not UTF-8, the second byte of a character may look like an ASCII letter or bracket.
/// `rest` follows such undecodable bytes. Returns whether it begins with a second byte, and not with a board.
bool isSecondByte(Text rest) {
  const bool endsWord = rest.size() == 1 || rest[1] > '~' || isOneOf(rest[1], U":\r\n");
  return rest[0] >= '@' && rest[0] <= '~' && (endsWord || !isOneOf(rest[0], U"WwBbXx_["));
}

/// If the last line ends in cells that each have their own brackets, as in "[1][2][]", rewrites them as
/// "1 2 _". All brackets are slashes by now.
void unwrapCells(std::u32string& text) {
  const std::size_t start = text.rfind('\n') + 1, first = text.find('/', start);
  if (first == Text::npos || (first > start && !isOneOf(text[first - 1], U" \t:"))) return;
  if (text.size() - first > kMaxTextBytes) return;
  // The parts alternate between what is outside the brackets and what is inside.
  const std::vector<Text> parts = split(Text(text).substr(first), U"/");
  if (parts.size() < 5 || parts.size() % 2 == 0) return;
  std::u32string cells;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const Text part = trimmed(parts[at], U" \t");
    if (part.size() > 2 * (at % 2) && part != U"100") return;
    if (at % 2 == 1) cells.append(part.empty() ? U"_" : part).append(U" ");
  }
  text.replace(first, Text::npos, cells);
}

}  // namespace

bool isLongerThan(std::string_view bytes, std::size_t limit) {
  std::size_t size = bytes.size();
  for (std::size_t at = 0; size > limit && (at = bytes.find("\xEF\xBF\xBD", at)) != Text::npos; ++at)
    size -= 2;
  return size > limit;
}

std::u32string fromUtf8(std::string_view bytes) {
  constexpr std::array<char32_t, 5> kMinCodeForLength{0, 0, 0x80, 0x800, 0x10000};
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) bytes.remove_prefix(2);
  const auto byte = [&](std::size_t at) -> std::uint8_t { return at < bytes.size() ? bytes[at] : 0; };
  std::u32string text(bytes.size(), 0);
  std::size_t size = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    const int length = std::countl_one(byte(at));
    char32_t code = byte(at) & (0x7F >> length);
    int bytesRead = 1;
    for (; bytesRead < length && std::countl_one(byte(at + bytesRead)) == 1; ++bytesRead)
      code = code << 6 | (byte(at + bytesRead) & 63);
    const bool isValid = length == 0 || (length >= 2 && length <= 4 && bytesRead == length &&
                                         code >= kMinCodeForLength[length] && code <= 0x10FFFF &&
                                         (code < 0xD800 || code > 0xDFFF));
    if (byte(at) != 0) text[size++] = isValid ? code : kReplacementCharacter;
    at += isValid ? bytesRead : 1;
  }
  text.resize(size);
  return text;
}

std::size_t spreadsheetErrorLength(Text text) {
  for (const Text name :
       {U"#DIV/0!", U"#N/A", U"#NAME?", U"#NULL!", U"#NUM!", U"#REF!", U"#SPILL!", U"#VALUE!"}) {
    if (text.starts_with(name)) return name.size();
  }
  return 0;
}

std::u32string normalizedText(std::string_view bytes) {
  const std::u32string source = fromUtf8(bytes);
  std::u32string text;
  text.reserve(source.size());
  bool isComment = false, isUndecodable = false;
  for (Text rest = source; !rest.empty(); rest.remove_prefix(1)) {
    char32_t c = normalize(rest[0]);
    if (c == '\n' && !rest.starts_with(U"\r\n")) {
      unwrapCells(text);
      text += c;
      isComment = isUndecodable = false;
    }
    if (c == '\n' || isComment) continue;
    if (isUndecodable && isSecondByte(rest)) {
      c = rest[0] + kFullWidthOffset;  // This keeps it in its word.
    } else if (c == '#' && spreadsheetErrorLength(rest) == 0 && !standsForGap(text, rest.substr(1))) {
      isComment = startsComment(rest);
      c = ' ';
    } else if (c == '/') {
      isComment = startsComment(rest);
    }
    isUndecodable = rest[0] == kReplacementCharacter || (isUndecodable && rest[0] > '~');
    if (!isComment && c != kDropped) text += c;
  }
  unwrapCells(text);
  return text;
}

std::vector<std::u32string> normalizedLines(std::string_view bytes) {
  const std::u32string text = normalizedText(bytes);
  const std::vector<Text> lines = split(text, U"\n");
  return {lines.begin(), lines.end()};
}

std::vector<std::u32string> strictLines(std::string_view bytes) {
  std::vector<std::u32string> lines(1);
  const std::u32string text = fromUtf8(bytes);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char32_t c = halfWidth(text[at]), normalized = isOneOf(c, U"\\&\"'`“”„‘’‚") ? c : normalize(c);
    if (c == '\r' && text[at + 1] == '\n') continue;
    if (normalized == '\n') {
      lines.emplace_back();
    } else if (normalized != kDropped) {
      lines.back() += normalized == ' ' || normalized == '\t' ? U' ' : c == U'。' ? U'.' : c;
    }
  }
  return lines;
}

std::string toUtf8(Text text) {
  std::string bytes;
  for (char32_t c : text) {
    const int more = int{c >= 0x80} + int{c >= 0x800} + int{c >= 0x10000};
    bytes += static_cast<char>(more == 0 ? c : (0xFF80 >> more) | (c >> (6 * more)));
    for (int left = more - 1; left >= 0; --left) bytes += static_cast<char>(0x80 | ((c >> (6 * left)) & 63));
  }
  return bytes;
}

std::string lowerTrimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  std::string lower;
  for (char c : text) lower += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string toHalfWidth(std::string_view text) {
  std::u32string characters = fromUtf8(text);
  std::ranges::transform(characters, characters.begin(), halfWidth);
  return toUtf8(characters);
}

std::vector<Text> split(Text text, Text separators) {
  std::vector<Text> parts;
  for (std::size_t at = 0; at <= text.size(); at += parts.back().size() + 1)
    parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
  return parts;
}

Text trimmed(Text text, Text spaces) {
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::u32string> splitWords(Text text) {
  std::vector<std::u32string> words;
  for (const Text word : split(text, U" \n")) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

bool isOneOf(char32_t c, Text set) { return set.find(c) != Text::npos; }

int parseNumber(Text text) {
  if (text.empty() || !std::ranges::all_of(text, isDigit)) return -1;
  std::int64_t value = 0;
  for (char32_t digit : text) value = std::min<std::int64_t>(value * 10 + (digit - '0'), kMaxNumber);
  return static_cast<int>(value);
}

}  // namespace hopslide
