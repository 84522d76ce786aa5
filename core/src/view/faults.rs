//! What the tests hold against a screen.

use std::{format, string::String, vec::Vec};

use super::{
    area::Area,
    layout::Layout,
    palette,
    scene::{Scene, Shape, Voice},
    ui::{Align, Ui},
};

/// Text that is cropped, cut or runs into other text, a scene that is full, and in a window a
/// control that is too small for a `finger`.
pub(super) fn of(scene: &Scene, finger: i16) -> Vec<String> {
    let is_read = |shape: &&Shape| shape.voice != Voice::Silent && !scene.text_of(shape).is_empty();
    let texts: Vec<_> = scene.shapes().iter().filter(is_read).collect();
    let mut faults = scene.faults.clone();
    if finger == 0 && !scene.fits_chip() {
        faults.push("the scene is full".into());
    }
    for (area, target) in scene.whole_targets() {
        if area.width().min(area.height()) < finger {
            faults.push(format!("{target:?} is too small for a finger"));
        }
    }
    for (at, shape) in texts.iter().enumerate() {
        let is_hit = |other: &&&Shape| !other.bounds.overlap(shape.bounds).is_empty();
        for other in texts[..at].iter().filter(is_hit) {
            let [one, other] = [shape, other].map(|shape| scene.text_of(shape));
            faults.push(format!("{one:?} runs into {other:?}"));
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
        of(&scene, 0).into_iter().next().unwrap_or_default()
    };
    for (labels, fault) in [
        (&[(line, "Fits"), (line.row(1), "Too")][..], ""),
        (&[(line, "Far too long")], r#""Far too long" is cut"#),
        (&[(line.moved(220, 0), "Edge")], r#""Edge" is cropped"#),
        (&[(line, "One"), (line, "Two")], r#""Two" runs into "One""#),
        (&[(line, "x"); 300], "the scene is full"),
    ] {
        assert_eq!(first_fault(labels), fault);
    }
    let mut scene = Scene::new();
    scene.clear(line);
    scene.target(line, crate::app::Target::Page(1));
    assert_eq!(of(&scene, 21), ["Page(1) is too small for a finger"]);
}
