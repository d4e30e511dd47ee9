# Writes THIRD-PARTY.txt for packaging/notices. Its input has a line of tab-separated fields for each
# crate (name, licence, address, authors), and after it a line with the path of each licence file.

function contents(file,    line, text) {
  while ((getline line < file) > 0) {
    sub(/[ \t\r]+$/, "", line)
    text = text line "\n"
  }
  close(file)
  return text
}

# Records that a licence text applies to a crate. Texts that differ only in spaces share a number.
function credit(crate, text,    key) {
  key = text
  gsub(/[ \t\n]/, "", key)
  if (!(key in numbers)) {
    numbers[key] = ++texts
    bodies[texts] = text
  }
  if (!((crate, numbers[key]) in credited))
    cited[crate] = cited[crate] (cited[crate] ? ", " : "") numbers[key]
  credited[crate, numbers[key]]
}

NF > 1 {
  names[++crates] = $1
  licences[crates] = $2
  sources[crates] = $3
  authors[crates] = $4 ? $4 : "its contributors"
  next
}

{
  credit(crates, contents($0))
  # Only a file at the crate's top, or in LICENSES, is its own licence. Others cover what it bundles.
  if ($0 ~ /\/\.\/([^\/]*|LICENSES\/.*)$/) has_own[crates]
}

END {
  mit = contents("LICENSE-MIT")
  mit = "MIT License\n\nCopyright (c) the authors named with the crate\n\n" substr(mit, index(mit, "Permission"))
  # A crate that is published without its licence gets the standard text.
  for (crate = 1; crate <= crates; crate++) {
    if (crate in has_own || licences[crate] == "CC0-1.0") continue
    if (licences[crate] ~ / AND / || licences[crate] !~ /MIT|Apache-2\.0/) {
      print "The crate " names[crate] " has no licence file, and there is no standard text for: " \
        licences[crate] > "/dev/stderr"
      exit 1
    }
    credit(crate, licences[crate] ~ /MIT/ ? mit : contents("LICENSE-APACHE"))
  }

  print "Third-party notices of Zuma for " target "\n"
  print "The program holds Rust's standard library (MIT OR Apache-2.0, by the Rust Project"
  print "Developers, https://github.com/rust-lang/rust) and these " crates " crates, unchanged."
  print "The numbered texts follow the list."
  for (crate = 1; crate <= crates; crate++) {
    print "\n" names[crate] "\n  By:      " authors[crate] "\n  Source:  " sources[crate]
    print "  Licence: " licences[crate] (cited[crate] ? " (text " cited[crate] ")" : "")
  }
  for (text = 1; text <= texts; text++)
    printf "\n======== Text %d ========\n\n%s", text, bodies[text]
}
