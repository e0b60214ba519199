# Draws solve-times.svg from the table of solving times in performance.md.
set terminal svg size 760,420 font "sans-serif,13" background "white" name "SolveTimes"
set output "solve-times.svg"
set datafile separator "|"
rows = "< tr -cd 'a-z0-9 .|\\n-' < performance.md | grep -E '^[|] (three|achi|five|six|nine)[^|]*[|] [0-9]+ [|]'"
named = rows . " | grep -E '^[|] (three|five|six|nine)( up.*men)? [|]'"

set logscale xy
set xrange [100:1e12]
set yrange [1e-5:1e4]
set xtics ("1,000" 1e3, "1 million" 1e6, "1 billion" 1e9, "1 trillion" 1e12) nomirror
set ytics ("0.1 ms" 1e-4, "1 ms" 1e-3, "10 ms" 1e-2, "0.1 s" 0.1, "1 s" 1, "10 s" 10, "100 s" 100, "1,000 s" 1000) nomirror
set xlabel "cells"
set title "Time to solve, on two threads"
set border 3
set grid linecolor "#dddddd"
set key top left Left reverse

plot x * 40e-9 title "40 ns a cell" linecolor "#999999" dashtype 2, \
     rows using 3:($5 / 1000) notitle pointtype 7 pointsize 0.7 linecolor "#1d5fb0", \
     named using 3:($5 / 1000):(strstrt(strcol(2), "4") ? strcol(2) : "") notitle with labels left offset 0.8,0, \
     named using 3:($5 / 1000):(strstrt(strcol(2), "4") ? "" : strcol(2)) notitle with labels right offset -0.3,0.5
