;; Reads a batch of words from a shared table. The same loop in JavaScript is much slower.
(module
  (import "table" "memory" (memory 0 65536 shared))
  ;; Puts in place of each number, between two addresses, the word that has it.
  (func (export "gather") (param $at i32) (param $end i32)
    (loop $next
      (if (i32.lt_u (local.get $at) (local.get $end))
        (then
          (i32.store (local.get $at) (i32.load (i32.shl (i32.load (local.get $at)) (i32.const 2))))
          (local.set $at (i32.add (local.get $at) (i32.const 4)))
          (br $next))))))
