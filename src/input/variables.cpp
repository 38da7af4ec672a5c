#include "input/variables.hpp"

#include <algorithm>

#include "input/keys.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// "grid" of "self.grid".
std::string_view lastIdentifierOf(std::string_view word) {
  const std::vector<std::string_view> names = identifiersIn(word);
  return names.empty() ? "" : names.back();
}

/// Where the name is, if the span holds one name and at most its type: `char* grid[]`, `j: int`.
std::optional<std::size_t> declaredName(const SourceCode& code, Span span) {
  std::optional<std::size_t> name;
  bool hasType = false;
  for (std::size_t at = span.first; at < span.end; ++at) {
    const Token& token = code[at];
    if (token.symbol == ':' && name) {
      const bool isType = at + 1 == span.end || isTypeWord(code[at + 1].text) ||
                          code[at + 1].symbol == '[' || code[at + 1].text == "&";
      return isType ? name : std::nullopt;
    }
    if (token.symbol == '[' && hasType) {
      at = code.closerOf(at);
    } else if (isTypeWord(token.text) || (at == span.first && isAmong(token.text, "- >>>"))) {
      hasType = hasType || isTypeWord(token.text);
    } else if (token.is(Kind::word) && !name &&
               (hasType ? token.text.ends_with(variableOf(token.text))
                        : token.text == variableOf(token.text))) {
      name = at;
    } else {
      return {};
    }
  }
  return name;
}

/// Whether the line after `end` goes on with the expression before it.
bool isContinued(const SourceCode& code, std::size_t end) {
  const Token& next = code[code.pastNewlines(end)];
  if (!code[end].is(Kind::newline) || !next.is(Kind::word)) return false;
  const bool isOperator = holdsOnly(next.text.substr(0, 1), "+-*/%?&|^<") &&
                          !next.text.starts_with("++") && !next.text.starts_with("--");
  // At the margin, a dash begins an item of Markdown.
  return next.text.starts_with('.') ||
         (isOperator && (next.location.column > 1 || next.text != "-"));
}

}  // namespace

std::string_view variableOf(std::string_view word) {
  word.remove_prefix(std::min(word.find_first_not_of("&*"), word.size()));
  const std::size_t start = word.starts_with("self.") || word.starts_with("this.") ? 5 : 0;
  const std::vector<std::string_view> names = identifiersIn(word.substr(start));
  const bool beginsWithName = !names.empty() && word.substr(start).starts_with(names[0]);
  return beginsWithName && !looksNumeric(word) ? word.substr(0, start + names[0].size()) : "";
}

Variables::Variables(const SourceCode& code, const std::vector<Span>& calls) : code_(code) {
  auto call = calls.begin();
  for (std::size_t at = 0; at < code.size(); ++at) {
    while (call != calls.end() && call->end <= at) ++call;
    if (!code[at].is(Kind::word) || (call != calls.end() && call->holds(at))) continue;
    for (const std::string_view name : identifiersIn(code[at].text)) {
      if (!looksNumeric(name)) mentions_[name].push_back(at);
    }
  }
  for (const Statement& statement : code.statements()) findAssignments(statement);
  findOwnCode();
}

void Variables::findAssignments(const Statement& statement) {
  auto [first, end] = statement.span;
  const auto signIn = [&](Span part) {
    std::size_t at = part.first;
    while (at < part.end && code_[at].symbol != '=' && !holdsOnly({&code_[at].symbol, 1}, "({"))
      ++at;
    return at;
  };
  std::size_t sign = signIn(statement.span);
  // After a type, C++ needs no sign before a list.
  if (sign == end || (code_[sign].symbol != '=' && !isTypeWord(code_[first].text))) return;
  // The value may go on in the lines below: after the sign, in braces, or in a chain of methods.
  for (std::size_t next = code_.pastNewlines(end); next < code_.size();
       next = code_.pastNewlines(end)) {
    const bool opensValue = code_[next].symbol == '{' || end == sign + 1;
    if (!code_[end].is(Kind::newline) || !(opensValue || isContinued(code_, end))) break;
    if (code_[next].is(Kind::close) || code_[next].symbol == ';') break;
    end = code_.statementAt(next).span.end;
    // Stopping at the next assignment keeps a long run of them from being read again for each.
    if (code_.statementAt(next).sign != 0) return;
  }
  const auto valueAfter = [&](std::size_t mark, std::size_t last) {
    return Span{code_[mark].symbol == '=' ? mark + 1 : mark, last};
  };
  const std::vector<Span> targets = code_.partsOf({first, sign});
  const std::vector<Span> values = code_.partsOf(valueAfter(sign, end));
  std::map<std::size_t, Span> found;
  for (std::size_t i = 0; i < values.size() && targets.size() <= values.size(); ++i) {
    // Either `a, b = 1, 2` or `int a = 1, b = 2`.
    const bool hasOwnSign = i >= targets.size();
    sign = hasOwnSign ? signIn(values[i]) : sign;
    if (hasOwnSign && code_[sign].symbol != '=') return;
    const auto name = declaredName(code_, hasOwnSign ? Span{values[i].first, sign} : targets[i]);
    if (!name) return;
    found[*name] = hasOwnSign ? valueAfter(sign, values[i].end) : values[i];
  }
  assigned_.merge(found);
}

void Variables::findOwnCode() {
  std::set<std::string_view> active;  // Any mention of these may run code or change a variable.
  std::set<std::string_view> callable;
  std::string_view lastClass;
  for (std::size_t at = 0; at < code_.size(); ++at) {
    if (!code_[at].is(Kind::word)) continue;
    const std::string_view name = lastIdentifierOf(code_[at].text);
    const std::string& before = code_[at - 1].text;
    const bool hasParameters = code_[at + 1].symbol == '(';
    const Token& body = code_[code_.pastNewlines(code_.closerOf(at + 1) + 1)];
    const bool isDefined = isAmong(before, "def fn fun func function class void") ||
                           (hasParameters && (body.symbol == '{' || body.text == "throws"));
    if (before == "class") lastClass = name;
    // The solution and its class are assumed not to change the caller's variables.
    if (isDefined && gameCalledBy(name)) {
      active.erase(lastClass);
    } else if (isDefined && !isAmong(name, "if for foreach while switch catch Solution")) {
      active.insert(name);
    }
    const std::size_t sign = code_[at + 1].symbol == ':' ? at + 2 : at + 1;
    if (code_[sign].symbol != '=') continue;
    const bool isAlias =
        before.ends_with('&') || code_[at].text[0] == '&' || code_[sign + 1].text.starts_with('&');
    (isAlias || code_.statementAt(at).repeats ? active : callable).insert(name);
  }
  for (const auto& [name, places] : mentions_) {
    for (const std::size_t at : places) {
      const bool isCalled = code_[at + 1].symbol == '(' && code_[at].text.ends_with(name);
      if (active.contains(name) || (isCalled && callable.contains(name))) ownCode_.insert(at);
    }
  }
}

bool Variables::isKnown(std::string_view word) const {
  return mentions_.contains(lastIdentifierOf(variableOf(word)));
}

bool Variables::runsOwnCode(std::size_t from, Span call) const {
  int wrappers = 0;
  for (auto at = ownCode_.upper_bound(from); at != ownCode_.end() && *at < call.first; ++at) {
    // A function that takes the call's answer runs after it.
    const bool wraps = code_[*at + 1].symbol == '(' && code_.closerOf(*at + 1) >= call.end;
    if (!wraps || ++wrappers > maxNesting) return true;
  }
  return false;
}

std::optional<Variables::Assignment> Variables::assignmentFor(
    std::size_t use, Span call, std::optional<std::size_t> target) const {
  const std::string_view variable = variableOf(code_[use].text);
  const auto found = mentions_.find(lastIdentifierOf(variable));
  if (found == mentions_.end()) return {};
  // In `grid = grid.to_vec()`, the statement's own two mentions are skipped, so that the search
  // finds the assignment before it.
  const std::vector<std::size_t>& all = found->second;
  const auto isOther = [&](std::size_t at) { return at != use && at != target; };
  auto above = std::find_if(std::make_reverse_iterator(std::ranges::lower_bound(all, use)),
                            all.rend(), isOther);
  const auto below = std::find_if(above.base(), all.end(), isOther);
  if (above != all.rend() && above + 1 != all.rend() && assigned_.contains(above[1]) &&
      assigned_.at(above[1]).holds(*above)) {
    ++above;
  }
  if (above == all.rend() || !assigned_.contains(*above)) return {};
  const Assignment assignment{*above, assigned_.at(*above)};
  if (variableOf(code_[*above].text) != variable || assignment.value.holds(use)) return {};

  if (below == all.end() && *above == all.front()) return assignment;
  const Statement& caller = code_.statementAt(call.first);
  const bool isUndisturbed = (below == all.end() || *below >= caller.span.end) && !caller.repeats &&
                             !runsOwnCode(*above, call);
  if (isUndisturbed && code_.statementAt(*above).block == caller.block) return assignment;
  return {};
}

}  // namespace pounce::input
