#include "notation/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace hopslide {
namespace {

constexpr char32_t kDropped = 0;

std::u32string fromUtf16(std::string_view bytes, bool isBigEndian) {
  std::u32string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const char32_t first = static_cast<std::uint8_t>(bytes[at]),
                   second = static_cast<std::uint8_t>(bytes[at + 1]);
    const char32_t unit = isBigEndian ? first << 8 | second : second << 8 | first;
    if (unit >= 0xDC00 && unit <= 0xDFFF && !text.empty() && text.back() >= 0xD800 && text.back() <= 0xDBFF) {
      text.back() = 0x10000 + ((text.back() - 0xD800) << 10) + (unit - 0xDC00);
    } else {
      text += unit;
    }
  }
  std::ranges::replace_if(text, [](char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }, kReplacementCharacter);
  return text;
}

/// Returns the Chinese label that `bytes` begin with in GBK or Big5, if any. Other words in those encodings
/// can be lost, but these labels say which board is which.
std::u32string_view legacyLabel(std::string_view bytes) {
  constexpr std::u32string_view kLabels =
      U"初始起始开始目标最终终止输入输出样例初始起始開始目標最終輸入輸出範例";
  constexpr std::string_view kSpellings =
      "\xB3\xF5\xCA\xBC\xC6\xF0\xCA\xBC\xBF\xAA\xCA\xBC\xC4\xBF\xB1\xEA\xD7\xEE\xD6\xD5\xD6\xD5\xD6\xB9"
      "\xCA\xE4\xC8\xEB\xCA\xE4\xB3\xF6\xD1\xF9\xC0\xFD\xAA\xEC\xA9\x6C\xB0\x5F\xA9\x6C\xB6\x7D\xA9\x6C"
      "\xA5\xD8\xBC\xD0\xB3\xCC\xB2\xD7\xBF\xE9\xA4\x4A\xBF\xE9\xA5\x58\xBD\x64\xA8\xD2";
  for (std::size_t nth = 0; 2 * nth < kLabels.size(); ++nth) {
    if (bytes.starts_with(kSpellings.substr(4 * nth, 4))) return kLabels.substr(2 * nth, 2);
  }
  return {};
}

std::u32string fromUtf8(std::string_view bytes) {
  constexpr std::array<char32_t, 5> kMinCodeForLength{0, 0, 0x80, 0x800, 0x10000};
  const auto byte = [&](std::size_t at) -> std::uint8_t { return at < bytes.size() ? bytes[at] : 0; };
  std::u32string text;
  for (std::size_t at = 0; at < bytes.size();) {
    const int length = std::countl_one(byte(at));
    if (length == 0) {
      text += byte(at++);
      continue;
    }
    if (const std::u32string_view label = legacyLabel(bytes.substr(at)); !label.empty()) {
      text += label;
      at += 2 * label.size();
      continue;
    }
    char32_t code = byte(at) & (0x7F >> length);
    int bytesRead = 1;
    for (; bytesRead < length && std::countl_one(byte(at + bytesRead)) == 1; ++bytesRead)
      code = code << 6 | (byte(at + bytesRead) & 63);
    const bool isValid = length >= 2 && length <= 4 && bytesRead == length &&
                         code >= kMinCodeForLength[length] && code <= 0x10FFFF &&
                         (code < 0xD800 || code > 0xDFFF);
    text += isValid ? code : kReplacementCharacter;
    // GBK, Big5 and Shift JIS use two bytes for a character, and the second may look like ASCII.
    at += isValid ? length : 1 + int{byte(at + 1) >= 0x40};
  }
  return text;
}

char32_t halfWidth(char32_t c) {
  if (c == 0x3000) return ' ';
  return c >= 0xFF01 && c <= 0xFF5E ? c - (0xFF00 - 0x20) : c;
}

char32_t normalize(char32_t c) {
  if (isDigit(c) || c == ' ') return c;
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
bool startsComment(std::u32string_view rest) {
  if (normalize(rest[0]) != '#') return rest.starts_with(U"//") || rest.starts_with(U"／／");
  std::size_t end = 1;
  while (end < rest.size() && isDigit(normalize(rest[end]))) ++end;
  return end == 1 || end == rest.size() || normalize(rest[end]) != ':';
}

/// A `#` with only cells on either side, and no gap before it, is the gap: "4 # 6".
bool standsForGap(std::u32string_view before, std::u32string_view after) {
  constexpr std::u32string_view kPieces = U"123456789WwBb";
  const std::size_t other = after.find_first_not_of(U"0123456789WwBb \t,;/|[]()");
  return before.find_first_of(kPieces) != std::u32string_view::npos &&
         before.find_first_of(U"0._*xX#") == std::u32string_view::npos &&
         (other == std::u32string_view::npos || normalize(after[other]) == '\n');
}

}  // namespace

std::u32string decodeText(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return fromUtf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return fromUtf16(bytes, true);
  // Without a byte order mark, UTF-16 is recognized by the zero byte beside each ASCII character.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += std::size_t{bytes[at] == 0};
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  return more >= fewer + 2 ? fromUtf16(bytes, zeros[0] > zeros[1]) : fromUtf8(bytes);
}

std::vector<std::u32string> normalizedLines(std::string_view bytes) {
  std::vector<std::u32string> lines(1);
  const std::u32string text = decodeText(bytes);
  bool isComment = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char32_t c = normalize(text[at]), next = text[at + 1];
    if (text[at] == '\r' && next == '\n') continue;
    if (c == '\n') {
      lines.emplace_back();
      isComment = false;
      continue;
    }
    const std::u32string_view rest = std::u32string_view(text).substr(at);
    const bool isGap = !isComment && c == '#' && standsForGap(lines.back(), rest.substr(1));
    isComment = isComment || (!isGap && startsComment(rest));
    if (!isComment && c != kDropped) lines.back() += c == '#' && !isGap ? U' ' : c;
  }
  return lines;
}

std::vector<std::u32string> strictLines(std::string_view bytes) {
  std::vector<std::u32string> lines(1);
  const std::u32string text = decodeText(bytes);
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

std::string toUtf8(std::u32string_view text) {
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

std::vector<std::u32string> splitWords(std::u32string_view text) {
  std::vector<std::u32string> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ') continue;
    if (at == 0 || text[at - 1] == ' ') words.emplace_back();
    words.back() += text[at];
  }
  return words;
}

bool isOneOf(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

int parseNumber(std::u32string_view text) {
  if (text.empty() || !std::ranges::all_of(text, isDigit)) return -1;
  std::int64_t value = 0;
  for (char32_t digit : text) value = std::min<std::int64_t>(value * 10 + (digit - '0'), 1'000'000'000);
  return static_cast<int>(value);
}

}  // namespace hopslide
