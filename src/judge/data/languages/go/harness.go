// Calls a Go solution for the judge; run/harnessed.cpp describes the exchange.
package main

// An import's name would clash with a function or a variable of the solution's.
import (
	pounceFmt "fmt"
	pounceOs "os"
	pounceDebug "runtime/debug"
	pounceStrconv "strconv"
	pounceStrings "strings"
)

// The build adds a file that sets it.
var pounceFunction interface{}

func pounceAnswer(line string) string {
	fields := pounceStrings.Split(line, "\t")
	var numbers []int
	for _, word := range pounceStrings.Fields(fields[0]) {
		number, _ := pounceStrconv.Atoi(word)
		numbers = append(numbers, number)
	}
	switch function := pounceFunction.(type) {
	case func([]string, int, int) bool:
		return pounceStrconv.FormatBool(function(fields[1:], numbers[0], numbers[1]))
	case func([]string) []string:
		message := "list"
		for _, item := range function(fields[1:]) {
			message += "\t" + pounceStrings.Map(pounceMaskControl, item)
		}
		return message
	}
	return "missing"
}

func pounceMaskControl(letter rune) rune {
	if letter < ' ' {
		return '?'
	}
	return letter
}

func main() {
	channel := pounceOs.Stdout
	pounceOs.Stdout = pounceOs.Stderr
	pounceDebug.SetMaxStack(256 << 20)
	calls, err := pounceOs.ReadFile(pounceOs.Args[1])
	if err != nil {
		panic(err)
	}
	skipped, _ := pounceStrconv.Atoi(pounceOs.Args[2])
	lines := pounceStrings.Split(string(calls), "\n")
	pounceFmt.Fprint(channel, "\n@pounce ready\n")
	for _, line := range lines[skipped : len(lines)-1] {
		pounceFmt.Fprintf(channel, "\n@pounce %s\n", pounceAnswer(line))
	}
}
