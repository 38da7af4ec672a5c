package problem1728

import "fmt"

var won [64][64]bool

func canMouseWin(grid []string, catJump int, mouseJump int) bool {
	won = [64][64]bool{}
	all, width := strings.Join(grid, ""), len(grid[0])
	fmt.Print("cells ", len(all))
	reach := func(from, jump int) (out []int) {
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			for n := 0; n <= jump; n++ {
				r, c := from/width+d[0]*n, from%width+d[1]*n
				if r < 0 || c < 0 || r >= len(grid) || c >= width || grid[r][c] == '#' {
					break
				}
				out = append(out, r*width+c)
			}
		}
		sort.Ints(out)
		return
	}
	for more := true; more; {
		more = false
		for c := range all {
			replies := reach(c, catJump)
			for m := range all {
				if won[m][c] || m == c || all[c] == 'F' || all[c] == '#' {
					continue
				}
				for _, to := range reach(m, mouseJump) {
					safe := true
					for _, reply := range replies {
						safe = safe && won[to][reply]
					}
					if safe || all[to] == 'F' {
						won[m][c], more = true, true
					}
				}
			}
		}
	}
	return won[strings.Index(all, "M")][strings.Index(all, "C")]
}

func main() { panic("a leftover main must not run") }
