//! What the tests hold against a screen.

use std::{format, string::String, vec::Vec};

use super::{
    area::Area,
    layout::Layout,
    palette,
    scene::{Scene, Shape, Voice},
    ui::{Align, Ui},
};

/// Text that is cropped, cut or runs into other text, and a scene that is full.
pub(super) fn of(scene: &Scene) -> Vec<String> {
    let is_read = |shape: &&Shape| shape.voice != Voice::Silent && !scene.text_of(shape).is_empty();
    let texts: Vec<_> = scene.shapes().iter().filter(is_read).collect();
    let mut faults = scene.faults.clone();
    for (at, shape) in texts.iter().enumerate() {
        let is_hit = |other: &&&Shape| !other.bounds.overlap(shape.bounds).is_empty();
        for other in texts[..at].iter().filter(is_hit) {
            faults.push(format!(
                "{:?} runs into {:?}",
                scene.text_of(shape),
                scene.text_of(other)
            ));
        }
    }
    faults
}

#[test]
fn each_kind_is_noticed() {
    let line = Area::new(0, 0, 60, 20);
    let first_fault = |labels: &[(Area, &str)]| {
        let mut scene = Scene::new();
        let (mut ui, _) = Ui::new(&mut scene, &Layout::DEFAULT, &palette::STANDARD);
        for &(area, text) in labels {
            ui.small(area, Align::Left, ui.palette.text, text);
        }
        of(&scene).into_iter().next().unwrap_or_default()
    };
    assert_eq!(first_fault(&[(line, "Fits"), (line.row(1), "Too")]), "");
    assert_eq!(
        first_fault(&[(line, "Far too long")]),
        "\"Far too long\" is cut"
    );
    assert_eq!(
        first_fault(&[(line.moved(220, 0), "Edge")]),
        "\"Edge\" is cropped"
    );
    assert_eq!(
        first_fault(&[(line, "One"), (line, "Two")]),
        "\"Two\" runs into \"One\""
    );
    assert_eq!(first_fault(&[(line, "x"); 300]), "the scene is full");
}
