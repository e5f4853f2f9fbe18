<?xml version="1.0"?>
<!-- Kites unfold and glide at you with their tails behind them: go round each, through the thin rings. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="launch"><param>105</param><param>4.6</param></actionRef>
      <actionRef label="launch"><param>255</param><param>4.6</param></actionRef>
    </action></repeat>
  </action>
  <action label="topBreeze">
    <repeat><times>3</times><action>
      <actionRef label="ring"><param>20+14*$rank</param></actionRef>
      <wait>96</wait>
    </action></repeat>
  </action>
  <action label="launch">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bulletRef label="orbKite"/></fire>
    <wait>88-28*$rank</wait>
  </action>
  <bullet label="orbKite"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <actionRef label="spar"><param>0</param><param>2.5</param></actionRef>
    <actionRef label="spar"><param>180</param><param>2.9</param></actionRef>
    <actionRef label="spars"><param>20.4</param><param>1.91</param></actionRef>
    <actionRef label="spars"><param>50.9</param><param>1.72</param></actionRef>
    <actionRef label="spars"><param>78.2</param><param>2.04</param></actionRef>
    <actionRef label="spars"><param>105.5</param><param>1.56</param></actionRef>
    <actionRef label="spars"><param>141.3</param><param>1.6</param></actionRef>
    <actionRef label="spars"><param>166.5</param><param>2.14</param></actionRef>
    <actionRef label="spar"><param>175</param><param>3.85</param></actionRef>
    <actionRef label="spar"><param>180</param><param>4.75</param></actionRef>
    <actionRef label="spar"><param>-176.6</param><param>5.68</param></actionRef>
    <actionRef label="spar"><param>180</param><param>6.58</param></actionRef>
    <wait>25</wait>
    <changeSpeed><speed>1.5</speed><term>24</term></changeSpeed>
  </action></bullet>
  <action label="spars">
    <actionRef label="spar"><param>$1</param><param>$2</param></actionRef>
    <actionRef label="spar"><param>-$1</param><param>$2</param></actionRef>
  </action>
  <action label="spar">
    <fire>
      <direction type="relative">$1</direction><speed>$2</speed>
      <bulletRef label="starSail"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="starSail"><action>
    <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
    <wait>25</wait>
    <changeDirection><direction type="relative">-$1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.5</speed><term>24</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire><direction type="aim">180/($1-$1%1)</direction><speed>1.25</speed><bullet label="round"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.25</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
