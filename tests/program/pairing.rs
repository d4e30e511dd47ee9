//! Inputs and answers under the names that judges give them.

use serde_json::json;

use crate::support::{Folder, LOST, WON, fields};

#[test]
fn each_convention_pairs_every_input_with_its_own_answer() {
    for (input, answer) in [
        ("#.in", "#.ans"),
        ("#.IN", "#.Sol"),
        ("zuma.be#", "zuma.ki#"),
        ("ZUMA.BE#", "Zuma.KI#"),
        ("zuma#.be", "zuma#.ki"),
        ("be#.txt", "KI#.TXT"),
        ("zuma.in.#", "zuma.out.#"),
        ("test#.in.txt", "test#.out.txt"),
        ("input/input#.txt", "output/output#.txt"),
        ("In/#.txt", "Out/#.txt"),
        ("inputs/#.in", "answers/#.ans"),
        ("0#", "0#.a"),
        ("#.dat", "#.ans"),
        ("I.#", "O.#"),
        ("feladat#.txt", "megoldás0#.txt"),
        ("q/teszt#.txt", "a/jó#.txt"),
    ] {
        let folder = Folder::with(&[]);
        for (number, [case, right]) in [("1", WON), ("2", LOST)] {
            let [input, answer] = [input, answer].map(|name| name.replace('#', number));
            folder.write(&format!("t/{input}"), case.replace('/', "\n"));
            folder.write(&format!("t/{answer}"), right.replace('/', "\n"));
            folder.write(&format!("anna/{answer}"), right.replace('/', "\n"));
        }
        folder.run("batch t --check").exits(0).prints("2 right, 0 wrong; 0 other files");
        folder.run("batch t --out ben").exits(0);
        folder.run("batch t --answers anna ben").exits(0).prints("on 2 files: 2 passed all");
    }
}

#[test]
fn two_possible_answers_are_named_unless_one_is_the_out_file() {
    let folder = Folder::with(&[("1.in", WON[0]), ("1.ans", WON[1]), ("1.sol", LOST[1])]);
    let run = folder.run("batch 1.in --check --json").exits(1);
    let cause = "both 1.ans and 1.sol could be the answer: remove or rename one";
    assert_eq!(fields(&run, ["message"]), json!([[cause]]));
    folder.write("1.out", "0\n1\n");
    folder.run("batch 1.in --check").exits(0);
}

#[test]
fn the_folder_above_the_students_is_not_marked_as_one() {
    let folder = Folder::with(&[("t/1.in", WON[0]), ("class/anna/1.out", WON[1])]);
    folder
        .run("batch t --answers class")
        .exits(2)
        .eprints("the students' folders: use --answers class");
}

#[test]
fn a_class_is_fitted_to_the_further_readings_and_written_to_a_workbook() {
    let folder = Folder::with(&[]);
    folder.run("generate t").exits(0).prints("of them depend on --chain or --lost-at");
    folder.run("batch t --out Ősz&Tél --chain either --lost-at landed").exits(0);
    let run = folder.run("batch t --answers Ősz&Tél --json --xlsx m.xlsx").exits(1);
    let best = "--match adjacent --block 2 --edge last-cell --chain either --lost-at landed";
    assert_eq!(fields(&run, ["best_reading", "passed_with_best_reading"]), json!([[best, 20]]));

    let mut book =
        zip::ZipArchive::new(std::fs::File::open(folder.path("m.xlsx")).unwrap()).unwrap();
    let [strings, grid] = ["xl/sharedStrings.xml", "xl/worksheets/sheet2.xml"]
        .map(|part| std::io::read_to_string(book.by_name(part).unwrap()).unwrap());
    assert!(strings.contains(">Ősz&amp;Tél</t>"), "{strings}");
    assert!(grid.contains(r#"<c r="V2""#), "no column for the twentieth test: {grid}");
    folder.run("batch t --answers t --xlsx t/01.in").exits(2).eprints("must end in .xlsx");
}

#[test]
fn an_answer_that_two_inputs_could_have_is_given_to_neither() {
    let folder = Folder::with(&[("t/a1.txt", WON[0]), ("t/b1.txt", LOST[0]), ("t/c1.txt", WON[1])]);
    folder.run("batch t --check").exits(1).prints("0 right, 2 wrong; 1 other file");
}
