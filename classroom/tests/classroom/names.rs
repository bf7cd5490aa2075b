//! What states are called in pictures and sentences, and what happens when naming one fails.

use crate::drawn::texts;
use homefun_classroom::*;

fn chain(names: &[&str]) -> StateGraph<usize> {
    let names: Vec<String> = names.iter().map(|name| name.to_string()).collect();
    let graph = explore(0..names.len(), |&x| x.checked_sub(1), |&x| x == 0);
    graph.unwrap().labelled(move |&x| names[x].clone())
}

#[test]
fn a_long_name_loses_only_what_it_must_and_is_whole_in_its_tooltip() -> Result<(), Error> {
    let name = |n| format!("Northern Regional Passenger Ferry Terminal {n}, by St Anne's old pier");
    let graph = chain(&[&name(1), &name(2)]);
    let shown = texts(&graph.draw()?).join(" ");
    assert!(shown.contains("Northern Regional Passenger Ferry Terminal 2, by St Anne's old …"));
    let solution = graph.solve();
    for picture in [
        graph.draw()?,
        solution.draw()?,
        solution.filmstrip_from(&1)?,
        solution.plot("p")?,
        graph.all_pairs(By::Moves)?.heat_map()?,
    ] {
        assert!(picture.svg().contains(&format!("<title>{}<", name(1))));
    }
    Ok(())
}

#[test]
fn a_word_is_not_broken_and_a_letter_never_is() -> Result<(), Error> {
    let towns = ["Екатеринбург", "الإسكندرية", "Wolverhampton", "Ｔｏｋｙｏ"];
    let shown = texts(&chain(&towns).draw()?);
    assert!(towns.iter().all(|town| shown.contains(&town.to_string())));
    for letter in ["e\u{301}", "👩‍👩‍👧", "🇳🇿", "कि"] {
        let lines = texts(&chain(&[&letter.repeat(70)]).draw()?);
        let lines: Vec<_> = lines.iter().filter(|line| !line.is_ascii()).collect();
        assert!(lines.len() > 1);
        for line in lines {
            assert_eq!(line.replace(letter, "").replace('…', ""), "");
        }
    }
    Ok(())
}

#[test]
fn names_with_commas_do_not_run_together() -> Result<(), Error> {
    let steps = StateGraph::of(&Pancakes::new(4)?)?.solve().steps()?;
    assert!(steps.sentences()[1].contains("; 3,2,1,4 and "));
    Ok(())
}

#[test]
fn a_wide_count_leaves_every_count_on_the_chart() -> Result<(), Error> {
    let layers = NumberedSolver::new().solve(Pancakes::new(9)?)?.layers();
    let shown = texts(&layers.chart()?).join(" ").replace(',', "");
    assert!(shown.ends_with("1 8 56 391 2278 10666 38015 93585 132697 79379 5804"));
    Ok(())
}

#[test]
fn a_panic_in_a_label_a_board_or_a_place_is_an_error_that_names_the_state() {
    let graph = explore([7_usize], |_| [0], |&x| x == 0).unwrap();
    let only_zero = |&x: &usize| String::from(["zero"][x]);
    let labelled = graph.labelled(only_zero);
    let boarded = graph.with_boards(only_zero);
    let placed = graph.placed(|&x| [(0.0, 0.0)][x]);
    let mut errors = vec![
        labelled.solve().plot("p").err(),
        labelled.solve().to_json().err(),
        labelled.steps(Algorithm::FloydWarshall).err(),
    ];
    for graph in [&labelled, &boarded, &placed] {
        errors.extend([graph.draw().err(), graph.solve().draw().err()]);
        errors.push(graph.solve().steps().err());
    }
    for graph in [&labelled, &boarded] {
        errors.push(graph.solve().filmstrip_from(&7).err());
        errors.push(graph.solve().play(&7).unwrap().page().err());
    }
    let told = "of the state 7 panicked: index out of bounds";
    for error in errors {
        assert!(error.unwrap().to_string().contains(told));
    }
    assert!(labelled.solve().table().to_string().contains(told));
}
