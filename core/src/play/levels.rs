//! The levels, in order. A test wins each with everyday words.
//! Stars are saved by a level's place, so keep the order.

use self::{Plan::*, Task::*};
use super::rival::Strength::{self, *};
use crate::boggle::Clock::{self, *};

pub(crate) const LEVELS: usize = 100;

pub(super) enum Plan {
    /// Its rows, and what it asks for.
    Board(&'static str, Task),
    Timed(&'static str, Task, Clock),
    /// A puzzle's words, which are in view, the moves that scramble them, and their theme.
    Shown(&'static str, &'static str, &'static str),
    Hidden(&'static str, &'static str, &'static str),
}

/// Doing it all earns three stars, and part of it fewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Words(u8),
    /// This many, of at least this many letters.
    LongWords(u8, u8),
    /// This many that start with this letter, which the board has once.
    From(u8, char),
    /// This word, from a clue.
    Riddle(&'static str, &'static str),
    Points(u8),
    /// Every everyday word of four letters or more.
    Clear,
    /// A match of one round.
    Beat(Strength),
}

/// Ten levels each.
pub(crate) const CHAPTERS: [&str; LEVELS / 10] = [
    "Meadow", "Orchard", "Farm", "Village", "River", "Market", "Harbor", "Castle", "Mountain",
    "Summit",
];

pub(super) static TABLE: [Plan; LEVELS] = [
    // 1
    Board("catz jzjz buxj jzsz", Words(3)),
    Shown("lion bear wolf deer", "d1", "animals"),
    Board("popv ufpa mfun laiw", Words(5)),
    Shown("rain snow wind hail", "g1", "weather"),
    Board("dpec haci cpha viaf", Riddle("peach", "fruit")),
    Hidden("blue pink gray gold", "a3", "colors"),
    Board("tnma enng aabe ttiv", From(3, 'b')),
    Shown("hand foot knee nose", "b3 a3", "body"),
    Board("hofw rtfi xccm ecet", Clear),
    Timed("pocp ehas efss aceh", Beat(Easy), OneMinute),
    // 11
    Hidden("four five nine zero", "g1", "numbers"),
    Board("apkm hcfi aehn sate", LongWords(4, 4)),
    Shown("duck swan crow dove", "c1 e2", "birds"),
    Timed("pmed dcam pase ahet", Points(5), OneMinute),
    Board("ufgr aric erte kgig", Riddle("tiger", "animal")),
    Hidden("pear plum lime date", "b2 c3", "fruit"),
    Board("nery nuts yueh asse", From(5, 't')),
    Shown("wave tide reef surf", "f2 c2", "sea"),
    Board("ragn udnd mebp vnuf", Clear),
    Timed("deug hipd tled ibrl", Beat(Easy), ThreeMinutes),
    // 21
    Shown("fork bowl dish oven", "g3 f2", "kitchen"),
    Board("gbba tnlh ewie rlea", Riddle("winter", "season")),
    Hidden("coat sock belt vest", "g3 c3", "clothes"),
    Board("bnsr esew agef niru", LongWords(3, 5)),
    Shown("pine palm leaf root", "b2 c2 g1", "trees"),
    Timed("tyso lmol neai btye", Points(14), ThreeMinutes),
    Hidden("barn goat lamb corn", "d3 h1", "farm"),
    Board("wndm inow lioi fvnd", Clear),
    Board("sscg eril rece ipnk", From(7, 'p')),
    Timed("afsl sbas neae dtul", Beat(Fair), OneMinute),
    // 31
    Shown("song drum horn tune", "g1 b2 c2", "music"),
    Board("fnge peul inli oyhn", Riddle("penguin", "bird")),
    Hidden("door roof wall room", "d1 h1", "house"),
    Timed("usim yntu iotd nlps", Words(14), ThreeMinutes),
    Shown("moon star dawn dusk", "c2 h3 a2", "sky"),
    Board("twur ptev icrr eidk", Clear),
    Timed("gneu ofat sltd goac", Points(8), OneMinute),
    Hidden("iron gold lead zinc", "f3 b1 c3", "metals"),
    Board("filro vbafo eisee bocer ndgwh", LongWords(8, 4)),
    Shown("hour week year noon", "h1 c2 g3", "time"),
    // 41
    Board("nmel ehcn upto dlki", Riddle("kitchen", "room")),
    Hidden("milk wine beer soda", "d1 a2 h3", "drinks"),
    Board("wmtm asee leuy knll", From(10, 's')),
    Shown("walk jump swim skip", "h2 g1 c1", "moving"),
    Timed("ntuta misfc nesgt eaeso liamn", Beat(Easy), ThreeMinutes),
    Board("umor hehn thni igml", Clear),
    Hidden("aunt wife baby twin", "a3 f2 b2", "family"),
    Board("dgnu esdg atfo reuh", LongWords(6, 5)),
    Shown("book desk test math", "d3 h3 d2", "school"),
    Board("heen lola theh napn", Riddle("elephant", "animal")),
    // 51
    Timed("bari enfn msde ooty", Points(22), ThreeMinutes),
    Hidden("cash coin bank loan", "h3 b1 a2", "money"),
    Board("itebs esnnt tolps acson yfial", From(8, 'c')),
    Shown("moth wasp flea worm", "d1 a1 g2 b1", "bugs"),
    Board("nkgt atea lhht biiu", Clear),
    Hidden("nail bolt file rake", "d3 g2 c3", "tools"),
    Timed("nnoi iaet chlb esls", Beat(Fair), ThreeMinutes),
    Board("renar cehag tacgy ebfnd rmtoe", Riddle("teacher", "job")),
    Shown("hill lake cave pond", "e2 c3 b1 h3", "land"),
    Board("htre sfli tevo ohsh", LongWords(4, 6)),
    // 61
    Hidden("rice soup cake bean", "e2 b3 h3", "food"),
    Timed("shuts reogp ofsne otsto eenvh", Points(22), ThreeMinutes),
    Shown("ship sail mast deck", "c2 g2 b3 c2", "boats"),
    Board("andw smli eshc eawe", Riddle("sandwich", "lunch")),
    Board("hayr iadt hrih molb", Clear),
    Hidden("golf goal team race", "a2 b1 f3", "sport"),
    Board("isnt dres esin bgya", From(12, 'r')),
    Shown("calm glad fear love", "d1 g1 d2 e3", "moods"),
    Timed("oohc crus ltsh owee", Beat(Tough), OneMinute),
    Board("nsund iaeit taegd rnsed etror", LongWords(10, 5)),
    // 71
    Hidden("burn heat coal glow", "g2 d2 a2 c2", "fire"),
    Board("dhwhg atbal ftulo ooteh enhnr", Riddle("football", "sport")),
    Shown("lane path exit sign", "e2 a2 g2 b3", "roads"),
    Timed("alta esep ntev ihfb", Points(11), OneMinute),
    Board("ihru enrd rnpi etna", Clear),
    Hidden("king lord gate hall", "c1 b1 f2 b3", "castles"),
    Timed("rargd geaeb fcneo hpsck ekrin", Beat(Fair), ThreeMinutes),
    Shown("rose lily stem seed", "f2 e2 d1 b1", "flowers"),
    Board("aalo etcc choh sftu", Riddle("chocolate", "sweet")),
    Board("oatpe eotwr rsmoy bivrl lwles", From(10, 'm')),
    // 81
    Hidden("tiny huge tall wide", "b3 e2 b2 a2", "sizes"),
    Timed("dton avae beat ntsp", Words(22), ThreeMinutes),
    Shown("poem note page word", "d2 b3 f2 a1 b3", "writing"),
    Board("egnl wrak trlr ptsa", Clear),
    Board(
        "buera mttre abufl nipiy vlanu",
        Riddle("butterfly", "insect"),
    ),
    Hidden("bang roar buzz ring", "c3 g3 b2 e1", "noises"),
    Timed("hlfsk linei etewr ytest putyo", Points(45), FiveMinutes),
    Shown("bake boil stir chop", "g1 a2 c3 g3 b2", "cooking"),
    Board("rlimo atbmg sesoe eoslc cners", LongWords(7, 6)),
    Timed("tsrs egie ibtm nsac", Beat(Tough), ThreeMinutes),
    // 91
    Hidden("silk wool lace yarn", "g3 c1 e1 b1", "cloth"),
    Board(
        "rerel sbrot twayi erlae ahlyd",
        Riddle("strawberry", "fruit"),
    ),
    Shown("park shop mall cafe", "b2 e2 c2 f3 a3", "town"),
    Board("eeywp niatu ewmnu rrfop craan", Clear),
    Timed("ntac logk uret nses", Points(36), ThreeMinutes),
    Shown("dice card pawn move", "h1 c1 g2 b3 e3", "games"),
    Board("tpsri iathp lrveo ektel oledt", From(20, 's')),
    Hidden("yawn rest doze wake", "e3 d1 c3 g1 b1", "sleep"),
    Timed("tdrbi remst eaaly dhskt faema", Beat(Tough), FiveMinutes),
    Hidden("last done over stop", "a1 h3 b1 f1 d2", "endings"),
];
