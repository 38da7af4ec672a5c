// Proofs on demand, and perfect play beyond the stored set.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "pounce/pounce.hpp"
#include "reference/snails.hpp"
#include "snails/proof/fixtures.hpp"
#include "snails/proof/proof_folder.hpp"
#include "snails/proof/safe_play.hpp"
#include "snails/rules/bitboard.hpp"
#include "support/program.hpp"

namespace pounce::snails::proof {
namespace {

/// The small proof with Red's rabbit kept beside a corner, so most safe positions are not stored.
const std::filesystem::path& thinProof() {
  static const testing::ScratchFolder folder;
  static const bool isBuilt = [] {
    PlacementList list = smallList();
    // The rabbit starts on b1.
    constexpr Bitboard besideCorners = 0x0022'4100'0000'4122;
    std::erase_if(list.tiers, [&](const auto& entry) {
      return entry.first.army().size() == 2 && (entry.first.rabbits & besideCorners) == 0;
    });
    return buildSmall(folder.path(), list).isDraw();
  }();
  EXPECT_TRUE(isBuilt);
  return folder.path();
}

/// Red has a cat and a rabbit, and Blue has a cat and is to move.
Position randomAttack(Random& random) {
  while (true) {
    Setup setup{.toMove = Side::blue};
    const auto place = [&](Side side, Kind kind, Bitboard cells) {
      cells &= ~(setup.red | setup.blue);
      setup.place({side, kind}, nthLowest(cells, random.below(std::popcount(cells))));
    };
    place(Side::red, Kind::rabbit, rabbitCells);
    for (const Side side : {Side::red, Side::blue}) {
      place(side, Kind::snail, wholeBoard);
      place(side, Kind::cat, wholeBoard);
    }
    if (const auto position = Position::tryFromSetup(setup)) return *position;
  }
}

reference::SnailsBoard plainBoard(const Position& position) {
  reference::SnailsBoard board{.cells = std::vector<std::string>(7, "......."),
                               .redToMove = position.toMove() == Side::red};
  for (const Square square : Squares(position.occupied())) {
    const Piece piece = position.pieceAt(square).value();
    board.cells[square.row()][square.column()] =
        (piece.side == Side::red ? "CRS" : "crs")[static_cast<int>(piece.kind)];
  }
  return board;
}

/// By the plain rules: each attack from the tree stalemates, or has an answer in it or in a leaf.
void expectClosed(const Tree& tree, const Covers& isLeaf) {
  for (const Position& position : tree) {
    const reference::SnailsBoard board = plainBoard(position);
    for (const reference::SnailsRequest& attack : board.validRequests()) {
      const reference::SnailsBoard attacked = board.after(attack).value();
      const std::vector<reference::SnailsRequest> answers = attacked.validRequests();
      const bool isAnswered = std::ranges::any_of(answers, [&](const auto& answer) {
        const Position next = Position::fromFen(attacked.after(answer)->fen());
        return std::ranges::count(tree, next) > 0 || isLeaf(next);
      });
      EXPECT_TRUE(isAnswered || (answers.empty() && !attacked.threatened(attacked.redToMove)))
          << attacked.fen();
    }
  }
}

TEST(CrowdedBoard, EndsTheSearchAtOnce) {
  const Position crowded = Position::fromFen("CCCCCCS/RRRRRRR/CCCCCCC/7/ccccccc/rrrrrrr/ccccccs w");
  EXPECT_TRUE(Proof(smallProof()).searchSafeMoves(crowded).empty());
}

TEST(TreeSearch, FindsTreesThatThePlainRulesAccept) {
  const Proof thin(thinProof());
  Prover prover(StoredSet::of(thin), nullptr);
  Random random(2);
  int deepTrees = 0;
  for (int trial = 0; trial < 2000 && deepTrees < 8; ++trial) {
    const Position position = randomAttack(random);
    const std::optional<Tree> tree = prover.search(position, {300}, Reading::anything).tree;
    if (!tree || tree->size() < 2 || tree->size() > 25) continue;
    ++deepTrees;
    EXPECT_EQ(tree->front(), position);
    expectClosed(*tree, [&](const Position& leaf) { return prover.isLeaf(leaf); });
  }
  EXPECT_EQ(deepTrees, 8);
}

TEST(TreeSearch, NeverProvesALostPositionEvenThroughCircles) {
  const Proof whole(smallProof());
  // With no leaves but the rules', most lines can end only by coming back to themselves.
  const Leaves few{.covers = isSafeByRules};
  const Leaves many{.covers = [&](const Position& leaf) {
    return leaf.hash() % 8 == 0 && StoredSet::of(whole).covers(leaf);
  }};
  Random random(3);
  int proved = 0;
  int lost = 0;
  while (lost < 40) {
    const Position position = randomAttack(random);
    const bool holds = whole.holds(position, Side::blue);
    lost += holds ? 0 : 1;
    for (const Leaves* leaves : {&few, &many}) {
      const bool isProved = findTree(position, Side::blue, *leaves, {300}).tree.has_value();
      EXPECT_TRUE(holds || !isProved) << position.fen();
      proved += isProved ? 1 : 0;
    }
  }
  EXPECT_GT(proved, 20);
}

TEST(TreeSearch, EndsInTheTables) {
  const testing::ScratchFolder folder;
  const Tables tables(folder.path());
  const Position position = Position::fromFen("3s3/7/7/2c4/7/7/1C1S1C1 b");
  const std::vector<MoveVerdict> ranked = tables.rankMoves(position).value();
  const std::vector<Move> safe =
      Proof(smallProof()).searchSafeMoves(position, {.nodes = 50, .tables = &tables});
  for (const auto& [move, verdict] : ranked) {
    EXPECT_EQ(std::ranges::count(safe, move) > 0, verdict.result != Result::loss);
  }
}

TEST(RulesAlone, KeepASnailOffTheRabbitsColourSafeInACrowd) {
  constexpr Bitboard corner = 0x0f0f0f0f;
  const auto holdsAtOnce = [](const Position& attacked) { return holds(attacked, isSafeByRules); };
  const auto isAnswered = [&](const Position& position) {
    return std::ranges::all_of(position.legalMoves(),
                               [&](Move move) { return holdsAtOnce(position.after(move)); });
  };
  Random random(4);
  int stepsAside = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    snails::Setup setup{.toMove = Side::blue};
    const auto place = [&](Side side, Kind kind, int count) {
      for (; count > 0; --count) {
        const Bitboard cells =
            corner & ~(setup.red | setup.blue) & (kind == Kind::rabbit ? rabbitCells : wholeBoard);
        setup.place({side, kind}, nthLowest(cells, random.below(std::popcount(cells))));
      }
    };
    for (const Side side : {Side::red, Side::blue}) place(side, Kind::rabbit, random.below(3));
    for (const Side side : {Side::red, Side::blue}) place(side, Kind::snail, 1);
    place(Side::red, Kind::cat, random.below(3));
    const std::optional<Position> position = Position::tryFromSetup(setup);
    if (!position || !isSafeByRules(*position)) continue;
    for (const Move move : position->legalMoves()) {
      const Position attacked = position->after(move);
      if (holdsAtOnce(attacked)) continue;
      ++stepsAside;
      EXPECT_TRUE(holds(attacked, isAnswered)) << attacked.fen();
    }
  }
  EXPECT_GT(stepsAside, 10);
}

/// A game in which Red, playing perfectly, has just left the stored set for a tree of several
/// moves.
Game gameInTree(Random& random) {
  const Proof thin(thinProof());
  Engine engine({.hashMegabytes = 1, .proof = thinProof()});
  while (true) {
    const Position attack = randomAttack(random);
    if (attack.legalMoves().empty() || !thin.holds(attack, Side::red)) continue;
    Game game(attack.after(random.pick(attack.legalMoves())));
    if (game.outcome() != Outcome::ongoing) continue;
    const Analysis analysis = engine.search(game, {.depth = 3});
    game.play(analysis.bestMove.value());
    const auto tree = Prover(StoredSet::of(thin), nullptr)
                          .search(game.position(), {SafePlay::mostNodes}, Reading::anything)
                          .tree;
    if (tree && tree->size() > 2 && analysis.score.kind != ScoreKind::win) return game;
  }
}

TEST(PerfectPlay, FindsItsTreeAgainWithNoMemoryAndNoTime) {
  const Proof whole(smallProof());
  const Proof thin(thinProof());
  Random random(5);
  int unstored = 0;
  for (int trial = 0; trial < 4; ++trial) {
    Game game = gameInTree(random);
    EXPECT_NO_THROW(Engine({.hashMegabytes = 1, .proof = thinProof()}).requireSafeReplies(game));
    // Blue keeps to the moves that the stored set does not answer, for as long as there are any.
    for (bool isInTree = true; isInTree && game.outcome() == Outcome::ongoing;) {
      const MoveList attacks = game.position().legalMoves();
      const Move* hard = std::ranges::find_if(
          attacks, [&](Move move) { return !thin.holds(game.position().after(move), Side::red); });
      isInTree = hard != attacks.end();
      if (!isInTree) continue;
      ++unstored;
      game.play(*hard);
      Engine fresh({.hashMegabytes = 1, .proof = thinProof()});
      game.play(fresh.search(game, {.time = std::chrono::milliseconds(0)}).bestMove.value());
      ASSERT_TRUE(whole.holds(game.position(), Side::red)) << game.position().fen();
    }
  }
  EXPECT_GE(unstored, 4);
}

TEST(PerfectPlay, MakesTheEnginesOwnMoveWhereThatIsNotStored) {
  const Proof whole(smallProof());
  const Proof thin(thinProof());
  Random random(6);
  int unstored = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Position attack = randomAttack(random);
    if (attack.legalMoves().empty() || !thin.holds(attack, Side::red)) continue;
    const Game game(attack.after(attack.legalMoves()[0]));
    const Move own = Engine({.hashMegabytes = 1}).search(game, {.depth = 4}).bestMove.value();
    const Position next = game.position().after(own);
    if (thin.holds(next, Side::red) || !whole.holds(next, Side::red)) continue;
    ++unstored;
    Engine engine({.hashMegabytes = 1, .proof = thinProof()});
    EXPECT_EQ(engine.search(game, {.depth = 4}).bestMove, own) << game.position().fen();
    EXPECT_THAT(engine.analyse(game, {.depth = 4, .onlyMoves = {own}}).safeMoves,
                ::testing::Contains(own));
  }
  EXPECT_GT(unstored, 3);
}

/// The thin proof, at a price and over a connection that can fail.
struct PricedSource : ProofFolder {
  PricedSource() : ProofFolder(thinProof(), Manifest::read(thinProof())) {}

  std::optional<Slot> locate(const Oriented& position) const override {
    std::optional<Slot> slot = ProofFolder::locate(position);
    if (slot) slot->pieceBytes = 1;
    return slot;
  }
  std::vector<Bitboard> unpack(const Slot& slot) const override {
    if (++reads == failingRead) throw ResourceError("the connection was lost");
    return ProofFolder::unpack(slot);
  }
  std::optional<std::size_t> bytesPerMove() const override { return piecesPerMove; }

  std::optional<std::size_t> piecesPerMove;
  int failingRead = 0;
  mutable int reads = 0;
};

TEST(PerfectPlay, MakesTheSameMoveAfterAReadHasFailed) {
  Random random(7);
  Game game = gameInTree(random);
  const Move move = game.moves().back();
  game.undo();
  for (int failing = 1; failing <= 3; ++failing) {
    const auto source = std::make_shared<PricedSource>();
    source->failingRead = failing;
    const Proof proof = StoredSet::proofOf(source);
    const EngineOptions options{.hashMegabytes = 1, .openProof = &proof};
    EXPECT_THROW(Engine(options).search(game, {.depth = 3}), ResourceError);
    EXPECT_EQ(Engine(options).search(game, {.depth = 3}).bestMove, move);
  }
}

TEST(PerfectPlay, ReadsLessOnASmallAllowanceAndIsStillSafe) {
  const auto readsWith = [](std::optional<std::size_t> piecesPerMove) {
    Random random(8);
    int reads = 0;
    for (int trial = 0; trial < 5; ++trial) {
      Game game = gameInTree(random);
      game.undo();
      const auto source = std::make_shared<PricedSource>();
      source->piecesPerMove = piecesPerMove;
      const Proof proof = StoredSet::proofOf(source);
      game.play(
          *Engine({.hashMegabytes = 1, .openProof = &proof}).search(game, {.depth = 3}).bestMove);
      EXPECT_TRUE(Proof(smallProof()).holds(game.position(), Side::red));
      reads += source->reads;
    }
    return reads;
  };
  EXPECT_LT(2 * readsWith(1), readsWith(std::nullopt));
}

TEST(Opening, GivesEachFirstMoveTheValueOfItsMirrorImage) {
  const Opening recorded = opening();
  std::vector<Move> moves;
  for (const FirstMove& first : recorded.moves) {
    moves.push_back(first.move);
    const auto mirrored = [](Square square) {
      return Square::at(square.row(), 6 - square.column());
    };
    const Move image{mirrored(first.move.from), mirrored(first.move.to)};
    const auto other = std::ranges::find(recorded.moves, image, &FirstMove::move);
    ASSERT_NE(other, recorded.moves.end());
    EXPECT_EQ(other->result, first.result) << toString(first.move);
  }
  const MoveList legal = Position::start().legalMoves();
  EXPECT_THAT(moves, ::testing::UnorderedElementsAreArray(legal.begin(), legal.end()));
  EXPECT_NE(recorded.proofChecksum, 0);
}

TEST(Opening, IsPrintedWithNothingBuilt) {
  const testing::Finished text = testing::runPounce({"snails", "opening"});
  EXPECT_THAT(text.out, ::testing::HasSubstr("\na1a3  draw\n")) << text;
  const auto lines =
      testing::parseJsonLines(testing::runPounce({"snails", "opening", "--json"}).out);
  ASSERT_EQ(lines.size(), 23);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const FirstMove first = opening().moves[index];
    EXPECT_EQ(lines[index]["move"], toString(first.move));
    EXPECT_EQ(lines[index].at("result").is_null(), !first.result);
    EXPECT_EQ(text.out.find(toString(first.move) + "  not proved") != std::string::npos,
              !first.result);
  }
}

TEST(ProofCommands, ProbeSearchesOnlyWhenAsked) {
  const testing::ScratchFolder tables;
  const auto probe = [](const std::string& options) {
    return testing::runShell("pounce snails proof probe --dir " + smallProof().string() + options,
                             "3s3/2r1r2/7/7/7/7/C1S3C w");
  };
  EXPECT_EQ(probe("").out, "not proved\n");
  EXPECT_THAT(probe(" --search --tables " + tables.path().string()).out,
              ::testing::StartsWith("holds: a1b1 "));
  EXPECT_EQ(probe(" --nodes 5").code, 2);
  EXPECT_EQ(probe(" --search --nodes 0").code, 2);
}

}  // namespace
}  // namespace pounce::snails::proof
