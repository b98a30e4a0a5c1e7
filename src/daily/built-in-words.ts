/**
 * The built-in list, a week to a paragraph, from Monday. Words with more different letters come later in the week.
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
Matinee: An afternoon show
Jingle: A catchy tune with something to sell
Mixtape: Songs recorded for a sweetheart
Plectrum: A guitarist's pick, more formally

Snare: The drum with rattling wires underneath
Metronome: It ticks while you practise
Shanty: A sailors' work song
Volume: The knob that goes up to eleven
Movement: One part of a symphony
Luthier: A maker of violins and guitars
Harmonica: A blues instrument that fits in a pocket

Accent: A mark for a note to be stressed
Prelude: Bach put one before each of 48 fugues
Debussy: He wrote Clair de lune
Earworm: A tune that will not leave your head
Acoustic: Not plugged in
Disc jockey: Who spins the records
Chromatic: Using all twelve notes

Polka: A Bohemian dance, known for its dots
Brass band: Cornets and tubas in the park
Decibel: A unit of loudness
Allegro: Quick and lively, in Italian
Octave: From one C to the next
Upright: A piano that stands against the wall
Singalong: Everybody joins in at one

Mallet: A marimba's beater
Andante: At a walking pace
Phrase: A musical sentence
Ellington: The Duke of jazz
Shuffle: Play the tracks in any order
Tambourine: Shake it or tap it, and it jingles
Falsetto: The Bee Gees' high voice

Sonata: The Moonlight is one
Fourth: The leap that opens Here Comes the Bride
Busker: A street player with an open case
Whistle: Just put your lips together and blow
Lament: A song of sorrow
Dynamics: The louds and softs
Serenade: Sung beneath a window

Debut: A first appearance
Record: It spins at 33 or 45
Limbo: How low can you go?
Bridge: It links verse and chorus
Didgeridoo: Droning pipe from northern Australia
Backstage: Where a special pass gets you
Feedback: The howl of a mic too near its speaker

Scale: Do, re, mi and on up
Banjo: Bluegrass twanger with a drum for a body
Roadie: Who hauls the amps on tour
Sample: A borrowed snippet of another record
Beatbox: Make drum sounds with your mouth
Modulate: Change key along the way
Sound check: Testing, one, two

Pluck: Play a harp string, or show some courage
Bhangra: Punjabi dance music, driven by the dhol
Stylus: The needle in the groove
Cowbell: From the pasture to the drum kit
Soprano: The top line in a mixed choir
Broadway: New York's street of musicals
Amplifier: It makes the guitar loud

Strum: Sweep a hand across the guitar
Panpipes: A row of tubes named for a Greek god
Staccato: Short and detached
Orpheus: His lyre charmed the underworld
Techno: Electronic dance music from Detroit
Bass line: The low part that may walk
Moderato: Neither fast nor slow

Scroll: The curl at the top of a violin
Lyrics: The words of a song
Requiem: The Mass that Mozart left unfinished
Upbeat: The lead-in to a bar, or cheerful
French horn: Brass with a hand in the bell
Glissando: A slide through all the notes on the way
Sheet music: What sits on the stand

Bolero: Ravel's long crescendo over a snare drum
Classical: The era of Haydn and Mozart
Ensemble: A group that plays together
Fermata: The sign that says hold this note
Speaker: A woofer or a tweeter
Baby grand: A small piano with a lid like a wing
Open mic: A night when anyone may take the stage

Pulse: The steady beat, in music or in a wrist
Warble: Sing with trills, like a bird
Piccolo: The flute's little sibling
Quartet: Two violins, a viola and a cello
Dixieland: Early jazz in the New Orleans style
Nocturne: A night piece by Chopin
Melodica: A keyboard that you blow into

Triad: C, E and G together, for one
Score: The conductor's book
Cover: Your version of someone else's song
Hornpipe: A sailor's solo dance
Bagpipes: Heard at the Highland games
Festival: Glastonbury or Woodstock
Concertina: A little six-sided squeezebox

Vinyl: What an LP is made of
Skiffle: The Beatles began by playing it
Gamelan: The gong orchestra of Java and Bali
Wagner: His Valkyries ride
Variation: The theme in a new disguise
Chin rest: Where a violinist's jaw sits
Flamenco: Guitar, clapping and heels in Andalusia

Organ: Pipes, stops and pedals in a church
Repertoire: All the pieces that you can play
Charts: Where a hit climbs to number one
Mazurka: A Polish dance that Chopin loved
Beatles: The Fab Four
Improvise: Make it up as you play
Music box: Lift the lid and a ballerina twirls

Choir: Singers in rows
Groove: Where the needle runs on a record
Motown: The label of the Supremes
Alphorn: Long wooden caller of the Swiss mountains
Prodigy: Mozart at six
Spiritual: Swing Low, Sweet Chariot is one
Baroque: The era of Bach and Handel

Dolce: Sweetly, on a score or a menu
Stage: The boards that performers tread
Yodel: Flip between high and low, the Alpine way
Quaver: An eighth note, in Britain
Sustain: Let a note ring on
Orchestra: Strings, woodwind, brass and percussion
Birdsong: What the dawn chorus is made of

Repeat: Two dots and a double bar ask for it
Swan song: A last performance
Offbeat: Where the reggae guitar lands
Singer: A musician who is the instrument
Boogie-woogie: Piano blues with a rolling left hand
Theremin: Played without being touched
Platinum: One better than a gold disc

Djembe: West African drum shaped like a goblet
Backbeat: The snare on two and four
Anthem: Played as the gold medallist's flag goes up
Pianissimo: Very, very soft
Applause: The sound of many hands
Drumstick: Found in a kit, and on a chicken
Semitone: From one piano key to the very next

Grammy: An award shaped like a gramophone
Karaoke: The words are on screen, and you are the star
Vivaldi: He wrote The Four Seasons
Scherzo: A playful movement, named for a joke
Ceilidh: A Scottish or Irish night of dancing
Punk rock: Three chords and a safety pin
Microphone: A singer holds it, and may drop it

Pitch: How high or low a note is
Overture: Played before the curtain rises
Fusion: Jazz mixed with rock
Cornet: The trumpet's mellow cousin in a brass band
Pianist: Clara Schumann, on the concert stage
Headliner: The act at the top of the bill
Diminuendo: Getting gradually quieter

Aretha: The first name of the Queen of Soul
Crooner: Bing Crosby, for one
Drone: The bagpipe's never-changing note
Big band: Count Basie led one
Mozart: He wrote The Magic Flute
Turntable: Where a DJ puts a record
Sousaphone: A tuba that you wear

Lento: Slow, in five Italian letters
Viola: It reads the alto clef in a string quartet
Hammer: Felt-covered striker inside a piano
Curtain: It rises after the overture
Breath: A comma above the notes says to take one
Half note: A minim, in America
Afrobeat: Fela Kuti's style

Elvis: The King of Rock and Roll
Round: Three Blind Mice, sung with staggered starts
Ovation: The best kind is standing
Natural: The sign that cancels a sharp or a flat
Earbuds: Tiny speakers that you wear
Rimshot: A drum crack that may follow a joke
Maestro: A respectful title for a conductor

Swing: It don't mean a thing without it
Rumba: Cuban dance with swaying hips
Pedal: A pianist's foot presses it
Recital: A concert by one performer
Figaro: The barber of Seville
Ambient: Brian Eno's music for airports
Pizzicato: Plucked, with the bow at rest

Baton: The maestro's stick
Motif: A short idea that keeps coming back
Track: One song on an album
Drum roll: It comes just before "And the winner is"
Handel: He wrote Water Music for a king
Tuning fork: Two prongs that hum one note
Madrigal: A Renaissance song for several voices

Adagio: Slowly, like Barber's piece for strings
Haydn: His symphony has a Surprise
Bugle: It wakes the camp at dawn
Musical: A Broadway show with songs
Triplet: Three notes in the time of two
Conductor: The musician whose back is to the audience
Washboard: From laundry day to the skiffle band

Chant: Monks sing a Gregorian one
Blues: Twelve bars of trouble
Recorder: A first wind instrument at school
Practice: The way to Carnegie Hall, says the joke
Finale: The last movement
Downbeat: The first count of the bar
Cymbals: A pair that clash for a living

Bravo: A cheer from the gallery
Operetta: The Merry Widow is one
Woodwind: The family of oboes and flutes
Studio: Abbey Road has a famous one
Minuet: A stately court dance in three
Dominant: The fifth note of the scale
Barbershop: Close harmony in straw hats

Verdi: He wrote Aida
Rehearsal: The run-through before the night
Shaker: Percussion that may look like an egg
Producer: George Martin, to the Beatles
Country: Nashville's sound
Jitterbug: An acrobatic dance of the swing era
Audition: A try-out for the band

Hertz: Concert A has 440
Vivace: Full of life, on a score
Rossini: He wrote William Tell
Zither: It plays the theme of The Third Man
Discord: Notes that quarrel
Bluegrass: Kentucky's banjo and fiddle music
Prima donna: The opera's leading lady

Largo: Slow and broad
Puccini: He wrote Madama Butterfly
Medley: Several tunes strung together
Humming: Singing with closed lips
Crescendo: Getting louder and louder
Accordion: A squeezebox with keys or buttons
Interlude: Music that fills a gap

Album: A dozen or so tracks under one cover
Legato: Smoothly, with no gaps between notes
Mariachi: A Mexican band in wide hats
Strings: The orchestra's largest family
Bellows: An accordion's lungs
Gramophone: A wind-up record player with a horn
Heavy metal: Loud rock that sounds like lead

Stave: Five lines to hang notes on
Vienna: City of the waltz
Ocarina: Clay flute whose name means little goose
Presto: Very fast, or a magician's cry
Composer: Who writes the notes
Ragtime: Scott Joplin's style
Love song: A valentine with a tune

Minor: The sad kind of key, they say
Fiddle: What the cat had, in the nursery rhyme
Set list: Tonight's songs, taped to the floor
Celesta: The Sugar Plum Fairy dances to it
Ringtone: The tune in your pocket
Gershwin: He wrote Rhapsody in Blue
Saxophone: Made of brass, yet counted a woodwind

Rosin: Rub it on the bow for grip
Marimba: The xylophone's deep, warm relative
Reprise: A song's return, later in the show
Bossa nova: The style of The Girl from Ipanema
Audience: The people in the seats
Keyboard: Where black and white sit side by side
Beethoven: He set the Ode to Joy

Remix: A track, rebuilt for the dance floor
Soloist: The star of a concerto
Vocals: What an instrumental track leaves out
Guitar: Six strings and a strap
Chopin: Poland's poet of the piano
Key change: A pop ballad's last-chorus lift
Bass clef: Its two dots sit either side of F

Intro: The bars before the singer comes in
Valves: A trumpet has three to press
Foxtrot: Slow, slow, quick, quick
Bootleg: An unofficial recording
Quintet: A band of five
Schubert: His Eighth is Unfinished
Grace note: A tiny ornament, printed small

Stereo: Sound from left and right
Lesson: Half an hour with the piano teacher
Major: The happy kind of key, they say
Timpani: Big copper drums tuned by pedal
Measure: A bar, in America
Rhapsody: Queen's was Bohemian
Headphones: A concert for one, worn over the ears

Rhythm: What your foot taps to
Concert: An evening of live music
Lullaby: A song that works if its listener drops off
Crotchet: A quarter note, in Britain
Folk song: A tune handed down, author unknown
Trombone: Brass with a slide
Minstrel: A wandering medieval singer

Sitar: Ravi Shankar's instrument
Forte: Loud, or your strong point
Castanets: Clickers in a Spanish dancer's hands
Arpeggio: A chord, one note at a time
Fade out: End a track by slowly turning it down
Spotlight: The beam that follows the star
Double bass: The biggest of the bowed family

Tempo: How fast the music goes
Bassoon: Grandfather's voice in Peter and the Wolf
Treble: The clef that curls around G
Rubato: Robbed time, freely given back
Concerto: A soloist and an orchestra in conversation
Virtuoso: A player of dazzling skill
Rainstick: Tip it over to hear a shower

Grunge: Seattle's sound in the nineties
Hoedown: A lively party with fiddles in the barn
Oratorio: Handel's Messiah is one
Refrain: The lines that come back after each verse
Steelpan: Trinidad made it from an oil drum
Harmony: Notes that get along together
Sight-read: Play it the first time that you see it

Psalm: One of 150 sacred songs
Drummer: Ringo's job
Ivories: A pianist is said to tickle them
Playlist: Songs lined up in your own order
Mandolin: Eight strings, tuned like a violin
Jam session: Players get together and make it up
Calypso: Witty song from Trinidad

Tenor: Pavarotti's voice
Conga: A tall Cuban drum, or a dance in a line
Single: A release with an A side and a B side
Tuning peg: Turn it to tighten a string
Bar line: The upright stroke between measures
Contralto: The lowest female voice
Romantic: The era of Chopin and Liszt

Tonic: The home note of a key
Notation: Music as it is written down
Podium: The conductor's little platform
Libretto: The words of an opera
Air guitar: The rock instrument that weighs nothing
Interval: The distance between two notes
Xylophone: Wooden bars, and the X of many an ABC

March: Music for left, right, left, right
Silence: What a rest asks for
Radio: Music at the turn of a dial
Gospel: Mahalia Jackson's music
Fortissimo: Very loud indeed
Pastoral: The nickname of Beethoven's Sixth
Tap dance: Percussion for the feet
`;
