/**
 * The built-in list, a week to a paragraph, from Monday. Words with more different letters, and so larger boards,
 * come later in the week.
 *
 * A date must keep its puzzle: a clue may be mended, but no word may be added, removed, moved or respelled.
 */
export const BUILT_IN_WORDS: string = `
Piano: It has 88 keys and opens no doors
Violin: Four strings under the chin
Melody: The part that you hum
Trumpet: Louis Armstrong's horn
Encore: What the audience shouts for at the end
Symphony: Beethoven finished nine
Clarinet: It opens Rhapsody in Blue with a long slide

Chord: Three or more notes at once
Tango: It takes two
Opera: Carmen or Aida
Jukebox: Drop in a coin and pick a song
Bandstand: A roofed platform in the park
Dulcimer: Strings that come hammered or Appalachian
Euphonium: Like a small tuba, named for its sweet sound

Disco: Saturday night music under a mirror ball
Kalimba: A piano for two thumbs
Sharp: A semitone higher
Harpist: Player with 47 strings and seven pedals
Fantasia: A free-form piece, and a Disney film
Baritone: The voice between tenor and bass
Nightingale: A bird that sings after dark

Da capo: Back to the beginning, in Italian
Ballet: Swan Lake is one
Nutcracker: Tchaikovsky's Christmas ballet
Carol: A song for the doorstep in December
Sleigh bells: They jingle all the way
Chorus: The part that everyone joins in on
Triangle: Three sides and a ting

Flute: Woodwind held out to the side
Brahms: His lullaby is the famous one
Unison: Everyone on the same note
Chimes: The wind plays them on the porch
Fanfare: A flourish of trumpets
Waltz: A dance that counts one, two, three
Vibrato: A gentle wobble that warms a note

Bongos: Two small drums held between the knees
Cadence: The chords that close a phrase
Suite: A set of pieces, or of hotel rooms
Refrain: The lines that come back after each verse
Strings: The orchestra's largest family
Platinum: One better than a gold disc
Spotlight: The beam that follows the star

Triad: C, E and G together, for one
Psalm: One of 150 sacred songs
Bhangra: Punjabi dance music, driven by the dhol
Scherzo: A playful movement, named for a joke
Breath: A comma above the notes says to take one
Theremin: Played without being touched
Festival: Glastonbury or Woodstock

Sitar: Ravi Shankar's instrument
Phrase: A musical sentence
Intro: The bars before the singer comes in
Sample: A borrowed snippet of another record
Ocarina: Clay flute whose name means little goose
Tuning fork: Two prongs that hum one note
Drumstick: Found in a kit, and on a chicken

Grunge: Seattle's sound in the nineties
Fiddle: What the cat had, in the nursery rhyme
Swan song: A last performance
Ringtone: The tune in your pocket
Ellington: The Duke of jazz
Tambourine: Shake it or tap it, and it jingles
Chromatic: Using all twelve notes

Banjo: Bluegrass twanger with a drum for a body
Lento: Slow, in five Italian letters
Foxtrot: Slow, slow, quick, quick
Movement: One part of a symphony
Fourth: The leap that opens Here Comes the Bride
Crescendo: Getting louder and louder
Earbuds: Tiny speakers that you wear

Accent: A mark for a note to be stressed
Vivaldi: He wrote The Four Seasons
Karaoke: The words are on screen, and you are the star
Allegro: Quick and lively, in Italian
Repertoire: All the pieces that you can play
Flamenco: Guitar, clapping and heels in Andalusia
Serenade: Sung beneath a window

Vinyl: What an LP is made of
Guitar: Six strings and a strap
Panpipes: A row of tubes named for a Greek god
Lyrics: The words of a song
Backbeat: The snare on two and four
Keyboard: Where black and white sit side by side
Plectrum: A guitarist's pick, more formally

Conga: A tall Cuban drum, or a dance in a line
Oratorio: Handel's Messiah is one
Tarantella: A whirling Italian dance, linked to a spider
Punk rock: Three chords and a safety pin
Virtuoso: A player of dazzling skill
Saxophone: Made of brass, yet counted a woodwind
Fade out: End a track by slowly turning it down

Hammer: Felt-covered striker inside a piano
Soloist: The one who stands in front of the orchestra
Ostinato: A stubbornly repeated pattern
Didgeridoo: Droning pipe from northern Australia
Tremolo: A shiver made by repeating a note very fast
Gramophone: A wind-up record player with a horn
Accidental: A sharp or flat that is not in the key

Lesson: Half an hour with the piano teacher
Djembe: West African drum shaped like a goblet
Presto: Very fast, or a magician's cry
Orpheus: His lyre charmed the underworld
Volume: The knob that goes up to eleven
Calypso: Witty song from Trinidad
Bass clef: Its two dots sit either side of F

Debut: A first appearance
Stylus: The needle in the groove
Rubato: Robbed time, freely given back
Operetta: The Merry Widow is one
Discord: Notes that quarrel
Improvise: Make it up as you play
Sousaphone: A tuba that you wear

Largo: Slow and broad
Cadenza: The soloist shows off while the orchestra waits
Quintet: A band of five
Cowbell: From the pasture to the drum kit
Legato: Smoothly, with no gaps between notes
Madrigal: A Renaissance song for several voices
Backstage: Where a special pass gets you

Record: It spins at 33 or 45
Measure: A bar, in America
Rosin: Rub it on the bow for grip
Libretto: The words of an opera
Metronome: It ticks while you practise
Acoustic: Not plugged in
Fretboard: Where a guitarist's fingertips go to work

Mallet: A marimba player may hold two in each hand
Radio: Music at the turn of a dial
Octave: From one C to the next
Vocals: What an instrumental track leaves out
Audience: The people in the seats
Chin rest: Where a violinist's jaw sits
Wood block: It goes tick-tock in the percussion section

Tempo: How fast the music goes
Aretha: The first name of the Queen of Soul
Classical: The era of Haydn and Mozart
Middle C: The first key that most pupils learn to find
Bagpipes: Heard at the Highland games
Minstrel: A wandering medieval singer
Folk song: A tune handed down, author unknown

Organ: Pipes, stops and pedals in a church
Woodwind: The family of oboes and flutes
Sonata: The Moonlight is one
Rehearsal: The run-through before the night
Cymbals: A pair that clash for a living
Arpeggio: A chord, one note at a time
Beethoven: He set the Ode to Joy

Swing: It don't mean a thing without it
Bossa nova: The style of The Girl from Ipanema
Shaker: Percussion that may look like an egg
Pianissimo: Very, very soft
Celesta: The Sugar Plum Fairy dances to it
Feedback: The howl of a mic too near its speaker
Headliner: The act at the top of the bill

Elvis: The King of Rock and Roll
Mariachi: A Mexican band in wide hats
Natural: The sign that cancels a sharp or a flat
Busker: A street player with an open case
Jingle: A catchy tune with something to sell
Producer: George Martin, to the Beatles
Schubert: His Eighth is Unfinished

March: Music for left, right, left, right
Techno: Electronic dance music from Detroit
Minuet: A stately court dance in three
Handbell: Each ringer in the choir swings one or two
Semitone: From one piano key to the very next
Mixtape: Songs recorded for a sweetheart
Bluegrass: Banjo and fiddle music named for Kentucky

Vienna: City of the waltz
Pulse: The steady beat, in music or in a wrist
Lullaby: A song that works if its listener drops off
Studio: Abbey Road has a famous one
Whistle: Just put your lips together and blow
Tap dance: Percussion for the feet
Half note: A minim, in America

Chant: Monks sing a Gregorian one
Set list: Tonight's songs, taped to the floor
Puccini: He wrote Madama Butterfly
Fandango: A Spanish dance named in Bohemian Rhapsody
Pianist: Clara Schumann, on the concert stage
Contralto: The lowest female voice
Troubadour: A poet and singer of old Provence

Repeat: Two dots and a double bar ask for it
Bellows: An accordion's lungs
Staccato: Short and detached
Hornpipe: A sailor's solo dance
Dixieland: Early jazz in the New Orleans style
Harmony: Notes that get along together
Gershwin: He wrote Rhapsody in Blue

Remix: A track, rebuilt for the dance floor
Quaver: An eighth note, in Britain
Drummer: Ringo's job
Tuning peg: Turn it to tighten a string
Gospel: Mahalia Jackson's music
Key change: A pop ballad's last-chorus lift
Moderato: Neither fast nor slow

Stave: Five lines to hang notes on
Tenor: Pavarotti's voice
Shuffle: Play the tracks in any order
Chopin: Poland's poet of the piano
Prodigy: Mozart at six
Interlude: Music that fills a gap
Romantic: The era of Chopin and Liszt

Vivace: Full of life, on a score
Baton: The maestro's stick
Timpani: Big copper drums tuned by pedal
Warble: Sing with trills, like a bird
Bass line: The low part that may walk
Sound check: Testing, one, two
Turntable: Where a DJ puts a record

Pluck: Play a harp string, or show some courage
Beatbox: Make drum sounds with your mouth
Concert: An evening of live music
Gamelan: The gong orchestra of Java and Bali
Baby grand: A small piano with a lid like a wing
Grace note: A tiny ornament, printed small
Jam session: Players get together and make it up

Scroll: The curl at the top of a violin
Requiem: The Mass that Mozart left unfinished
Singer: A musician who is the instrument
Wagner: His Valkyries ride
Rimshot: A drum crack that may follow a joke
Harmonica: A blues instrument that fits in a pocket
Prima donna: The opera's leading lady

Blues: Twelve bars of trouble
Soprano: The top line in a mixed choir
Prelude: Bach put one before each of 48 fugues
Mozart: He wrote The Magic Flute
Speaker: A woofer or a tweeter
Orchestra: Strings, woodwind, brass and percussion
Musical: A Broadway show with songs

Verdi: He wrote Aida
Strum: Sweep a hand across the guitar
Drum roll: It comes just before "And the winner is"
Anthem: Played as the gold medallist's flag goes up
Decibel: A unit of loudness
Alphorn: Long wooden caller of the Swiss mountains
Broadway: New York's street of musicals

Motif: A short idea that keeps coming back
Ceilidh: A Scottish or Irish night of dancing
Zither: Its strings play the theme of The Third Man
Silence: What a rest asks for
Offbeat: Where the reggae guitar lands
Sight-read: Play it the first time that you see it
Concertina: A little six-sided squeezebox

Forte: Loud, or your strong point
Crooner: Bing Crosby, for one
Fusion: Jazz mixed with rock
Nocturne: A night piece by Chopin
Big band: Count Basie led one
Dynamics: The louds and softs
Xylophone: Wooden bars, and the X of many an ABC

Tonic: The home note of a key
Bassoon: Grandfather's voice in Peter and the Wolf
Roadie: Who hauls the amps on tour
Bootleg: An unofficial recording
Honky-tonk: A country bar, or its jangly piano
Rainstick: Tip it over to hear a shower
Accordion: A squeezebox with keys or buttons

Rhythm: What your foot taps to
Yodel: Flip between high and low, the Alpine way
Recorder: Many a schoolchild's first wind instrument
Luthier: A maker of violins and guitars
Ivories: A pianist is said to tickle them
Sheet music: What sits on the stand
Microphone: A singer holds it, and may drop it

Viola: It reads the alto clef in a string quartet
Limbo: How low can you go?
Rossini: He wrote William Tell
Trombone: Brass with a slide
Maestro: A respectful title for a conductor
Falsetto: The Bee Gees' high voice
Dominant: The fifth note of the scale

Hertz: Concert A has 440
Reprise: A song's return, later in the show
Andante: At a walking pace
Curtain: It rises after the overture
Boogie-woogie: Piano blues with a rolling left hand
Disc jockey: Who spins the records
Modulate: Change key along the way

Choir: Singers in rows
Polka: A Bohemian dance, known for its dots
Earworm: A tune that will not leave your head
Timbre: What tells a flute from an oboe on the same note
Humming: Singing with closed lips
Music box: Lift the lid and a ballerina twirls
Carillon: Tower bells played from a keyboard

Stage: The boards that performers tread
Cover: Your version of someone else's song
Dolce: Sweetly, on a score or a menu
Upright: A piano that stands against the wall
Podium: The conductor's little platform
Interval: The distance between two notes
Heavy metal: Loud rock that sounds like lead

Stereo: Sound from left and right
Mazurka: A Polish dance that Chopin loved
Hurdy-gurdy: Turn its handle and a wheel bows the strings
Overture: Played before the curtain rises
Conductor: The musician whose back is to the audience
Transpose: Move a piece to another key
Country: Nashville's sound

Haydn: His symphony has a Surprise
Round: Three Blind Mice, sung with staggered starts
Air guitar: The rock instrument that weighs nothing
Single: A release with an A side and a B side
Castanets: Clickers in a Spanish dancer's hands
Recital: A concert by one performer
French horn: Coiled brass, played with a hand in the bell

Medley: Several tunes strung together
Adagio: Slowly, like Barber's piece for strings
Major: The kind of key that is often called happy
Bridge: It holds up the strings, or links verse and chorus
Composer: Who writes the notes
Barbershop: Close harmony in straw hats
Afrobeat: Fela Kuti's style

Rumba: Cuban dance with swaying hips
Snare: The drum with rattling wires underneath
Track: One song on an album
Skiffle: The Beatles began by playing it
Crotchet: A quarter note, in Britain
Practice: The way to Carnegie Hall, says the joke
Downbeat: The first count of the bar

Treble: The clef that curls around G
Marimba: The xylophone's deep, warm relative
Figaro: The barber of Seville
Ensemble: A group that plays together
Ambient: Brian Eno's music for airports
Singalong: Everybody joins in at one
Washboard: From laundry day to the skiffle band

Valves: A trumpet has three to press
Lament: A song of sorrow
Applause: The sound of many hands
Beatles: The Fab Four
Fermata: The sign that says hold this note
Pentatonic: Like the scale on the black keys alone
Birdsong: What the dawn chorus is made of

Motown: The label of the Supremes
Grammy: An award shaped like a gramophone
Sustain: Let a note ring on
Matinee: An afternoon show
Bar line: The upright stroke between measures
Playlist: Songs lined up in your own order
Love song: A valentine with a tune

Bolero: Ravel's long crescendo over a snare drum
Minor: The kind of key that is often called sad
Klezmer: Jewish dance music with a laughing clarinet
Brass band: Cornets and tubas in the park
Quartet: Two violins, a viola and a cello
Rhapsody: Queen's was Bohemian
Glissando: A slide through all the notes on the way

Scale: Do, re, mi and on up
Notation: Music as it is written down
Debussy: He wrote Clair de lune
Shanty: A sailors' work song
Upbeat: The lead-in to a bar, or cheerful
Diminuendo: Getting gradually quieter
Jitterbug: An acrobatic dance of the swing era

Score: The conductor's book, with every part in it
Handel: He wrote Water Music for a king
Ovation: The best kind is standing
Pizzicato: Plucked, with the bow at rest
Hoedown: A lively party with fiddles in the barn
Amplifier: It makes the guitar loud
Spiritual: Swing Low, Sweet Chariot is one

Groove: Found on a record, and by a good rhythm section
Triplet: Three notes in the time of two
Piccolo: The flute's little sibling
Baroque: The era of Bach and Handel
Variation: The theme in a new disguise
Audition: A try-out for the band
Melodica: A keyboard that you blow into

Album: A dozen or so tracks under one cover
Drone: The bagpipe's never-changing note
Concerto: A soloist and an orchestra in conversation
Steelpan: Trinidad made it from an oil drum
Cornet: The trumpet's mellow cousin in a brass band
Mandolin: Eight strings, tuned in pairs like a violin's four
Descant: A high line floating over the hymn tune

Pedal: A pianist's foot presses it
Cabaret: Songs at your table, and a Liza Minnelli film
Bugle: It wakes the camp at dawn
Tritone: The interval nicknamed the devil in music
Finale: The last movement
Headphones: A concert for one, worn over the ears
Double bass: The biggest of the bowed family

Pitch: How high or low a note is
Bravo: A cheer from the gallery
Charts: Where a hit climbs to number one
Fortissimo: Very loud indeed
Pastoral: The nickname of Beethoven's Sixth
Ragtime: Scott Joplin's style
Open mic: A night when anyone may take the stage
`;
