//! Whose work is in the game.

/// Short enough for a handheld's screen: paragraphs of plain ASCII, one a line.
///
/// A program that is passed on also owes the notices in full.
pub const CREDITS: &str = "\
Pocketwords is free software, under the MIT or the Apache 2.0 licence.
Words: SCOWL, copyright 2000-2018 Kevin Atkinson, with 12Dicts by Alan Beale, ENABLE, Moby Words and Brian Kelk's list.
UK Advanced Cryptics Dictionary: copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.
VarCon: copyright 2000-2016 Kevin Atkinson, 2016 Benjamin Titze and 1993 Geoff Kuenning.
Meanings: WordNet 3.0, copyright 2006 Princeton University. Some are model-written.
Typeface: Inter, copyright 2016-2022 The Inter Project Authors, under the SIL Open Font License.
AcrossWords follows a course assignment by Dale Reed.
Boggle is a trademark of Hasbro, which neither makes nor endorses Pocketwords.
The full notices are in the firmware's file, under Credits on the web page, and in pocketwords --licences.
";
