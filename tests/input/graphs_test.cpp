// Graphs, in each form that people hold them.
#include <gmock/gmock.h>

#include "input/reading.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;

const std::string path = "[[1, 3], [0], [3], [0, 2]] 1 2 [0]";

TEST(Graphs, AreTheSameInEveryForm) {
  for (
      const char* text : {
          "```json\n[[1,3],[0],[3],[0,2]]\n```",
          "> **Input:** `graph = [[1,3],[0],[3],[0,2]]`\n>\n> **Output:** 1",
          ("913. Cat and Mouse\n\ngraph[a] is a list of all nodes b.\n\nExample 1:\n\n"
           "Input: graph = [[1,3],[0],[3],[0,2]]\nOutput: 1\n\n"
           "Constraints:\n\n3 <= graph.length <= 50\n"),
          "graph =\n[[1,3],[0],[3],[0,2]]\nOutput\n1\nExpected\n1",
          "My graph\n[[1,3],[0],[3],[0,2],]",
          "int[][] graph = {{1, 3}, {0}, {3}, {0, 2}};",
          "vector<vector<int>> g = {{1, 3}, {0}, {3}, {0, 2}};\ncout << s.catMouseGame(g);",
          "catMouseGame([][]int{{1, 3}, {0}, {3}, {0, 2}})",
          ("assert_eq!(Solution::cat_mouse_game(vec![vec![1, 3], vec![0], vec![3], vec![0, 2]]), "
           "1);"),
          "catMouseGame(arrayOf(intArrayOf(1, 3), intArrayOf(0), intArrayOf(3), intArrayOf(0, 2)))",
          "s.CatMouseGame(new int[][] { new int[] {1, 3}, new[] {0}, new[] {3}, new[] {0, 2} });",
          "0 1\n3 0\n2 3",
          "# by a tool\n0 1 {}\n0 3 {'weight': 2.5}\n\n3\t2 {}\n1 0 {}\n",
          "source,target\r\n0,1\r\n\"0\",\"3\"\r\n2.0;3.0\r\n,\r\n",
          R"({"edges": [[0, 1], [0, 3], [2, 3]]})",
          R"({"graph": {"name": "x"}, "nodes": [{"id": 3}, {"id": 1}, {"id": 2}, {"id": 0, "a": [1]}],
               "links": [{"target": 0, "source": 1}, {"source": 0, "target": 3, "key": 0},
                         {"source": 2, "target": 3}], "directed": false})",
          ("{'directed': False, 'multigraph': False, 'graph': {}, 'nodes': [{'id': '0'}, {'id': "
           "'1'}, "
           "{'id': '2'}, {'id': '3'}], 'edges': [{'source': '0', 'target': '1'}, "
           "{'source': '0', 'target': '3'}, {'source': '2', 'target': '3'}]}"),
      }) {
    EXPECT_EQ(graphsIn(text), path) << text;
  }
  EXPECT_EQ(graphsIn("[[[1,3],[0],[3],[0,2]], [[1,3],[0],[3],[0,2]]]"), path + " | " + path);
  EXPECT_EQ(graphsIn("Example 1\n0 1\n3 0\n2 3\nExample 2\n0 1\n3 0\n2 3"), path + " | " + path);
}

TEST(Graphs, KeepTheDirectionOfNodeLinkEdges) {
  EXPECT_EQ(graphsIn(R"({"links": [{"target": 0, "source": 1}, [2, 1]], "directed": true})"),
            "[[], [0], [1]] 1 2 [0]");
}

TEST(Graphs, KeepTheNamesOfTheirNodes) {
  EXPECT_EQ(graphsIn(R"({"graph": {"a–b": ["a-b"], "a-b": [], "\ud83d\udc08<b>": []},
                         "mouse": "a–b", "cat": "🐈<b>", "exits": ["a-b"]})"),
            "[[], [0], []] 1 2 [0] a-b|a–b|🐈<b>");
  EXPECT_EQ(graphsIn("maze 1\ncat 2\n0 maze"),
            "[[4], [4], [3], [2], [0, 1]] 1 2 [0] 0|1|2|cat|maze");
}

TEST(Graphs, ThatCouldBeSomethingElseAreRefused) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"[[1, 3], [0, 4], [2, 3], [3, 4], [2, 4]]", R"(general form, {"graph": [...]})"},
      {"[[0,1,0],[1,0,1],[0,1,0]]", "node 0 lists node 0 twice"},
      {"graph = [[1],[0,1],[]]", "node 1 lists itself"},
      {"catMouseGame([[1],[0],[1]])", "from node 2 to node 1 leads only one way"},
      {R"({"graph": [[0,1,0],[1,0,1],[0,1,0]]})", "looks like a matrix"},
      {"edges = [[1,2],[0,2],[0,1]]", "may be no adjacency list"},
      {"0 1 0\n1 0 1\n0 1 0", "or two nodes on a line"},
      {"0 1\n1 2 3\n", "line 2, column 1: each line of an edge list"},
      {"4 3\n0 1\n1 2\n2 3", "or the counts"},
      {"1 2\n2 3\n3 4\n4 5", "node 0, which this graph lacks"},
      {R"({"nodes": [0, 1, 2], "links": [[0, 7]]})", R"("7", which is no node)"},
      {"[[1],[0],[]] 2 1", "column 14"},
  };
  for (const auto& [text, message] : faults)
    EXPECT_THAT(graphsIn(text), HasSubstr(message)) << text;
}

}  // namespace
}  // namespace pounce::testing
