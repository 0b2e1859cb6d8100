package wary.runtime.home.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wary.runtime.home.queries.GraphQueries;
import wary.runtime.home.world.Footprint;
import wary.runtime.home.world.House;
import wary.runtime.home.world.InvalidHouseException;
import wary.runtime.home.world.ObjectState;
import wary.runtime.home.world.ThingSpec;

class GraphReaderTest {
  private static final String ROOM = "{'id':1,'class_name':'hall','category':'Rooms'}";

  private static House read(String json) throws InvalidHouseException {
    return GraphReader.read(json.replace("ROOM", ROOM).replace('\'', '"'));
  }

  @Test
  void addsAMissingCharacterAndPassesOverUnknownWords() throws Exception {
    House house =
        read(
            "{'init_graph':{'nodes':[ROOM,{'id':7,'class_name':'Tv Stand','category':null,'states':['off','HAUNTED'],"
                + "'bounding_box':{'center':[1,2,3],'size':[4,5,6]}}],'edges':[{'from_id':7,'relation_type':'ABOVE','to_id':1}]}}");

    assertThat(house.character().id()).isEqualTo(8);
    assertThat(GraphQueries.room(house.initialState(), house.character()))
        .isEqualTo(house.withId(1));
    assertThat(house.withId(7).orElseThrow().spec())
        .isEqualTo(
            new ThingSpec(
                "tv_stand",
                false,
                Set.of(),
                Set.of(ObjectState.OFF),
                new Footprint(1, 3, 4, 6, -0.5, 5)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ``                                       | the file is empty
      {'nodes': [                              | not valid JSON (line 1 column 12)
      [1]                                      | is not a JSON object
      {'nodes':[ROOM]}                         | has no list "edges"
      {'nodes':[],'edges':[]}                  | it has no room
      {'nodes':[ROOM,ROOM],'edges':[]}         | two things have the id 1
      {'nodes':[ROOM,{'id':2}],'edges':[]}     | entry 2 of "nodes" has no "class_name"
      {'nodes':[{'id':1.5}],'edges':[]}        | is 1.5, not a whole number
      {'nodes':[ROOM],'edges':[{'from_id':1,'relation_type':'INSIDE.','to_id':1}]} | did you mean "INSIDE"?
      {'nodes':[ROOM],'edges':[{'from_id':1,'relation_type':'ON','to_id':9}]} | names node 9
      """)
  void namesWhatIsWrong(String json, String cause) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(InvalidHouseException.class)
        .hasMessageContaining(cause);
  }
}
